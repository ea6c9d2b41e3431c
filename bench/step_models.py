"""STEP text for the benchmarks' plates and assemblies. A kernel would take longer to cut the holes than we to read them."""
import math

Point = tuple[float, float, float]
Hole = tuple[float, float, float]
"""x, y and the radius."""


class StepFile:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.up, self.across = self.add("DIRECTION('',(0.,0.,1.))"), self.add("DIRECTION('',(1.,0.,0.))")
        units = [self.add("(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.MILLI.,.METRE.))"), self.add("(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.))")]
        doubt = self.add(f"UNCERTAINTY_MEASURE_WITH_UNIT(LENGTH_MEASURE(1.E-07),{units[0]},'','')")
        self.context = self.add(f"(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNCERTAINTY_ASSIGNED_CONTEXT(({doubt}))"
                                f"GLOBAL_UNIT_ASSIGNED_CONTEXT(({','.join(units)}))REPRESENTATION_CONTEXT('',''))")
        application = self.add("APPLICATION_CONTEXT('')")
        self.product_context = self.add(f"PRODUCT_CONTEXT('',{application},'')")
        self.definition_context = self.add(f"PRODUCT_DEFINITION_CONTEXT('',{application},'design')")
        self.origin = self.frame((0, 0, 0))

    def add(self, entity: str) -> str:
        self.lines.append(f"#{len(self.lines) + 1}={entity};")
        return f"#{len(self.lines)}"

    def triple(self, kind: str, values: Point) -> str:
        return self.add(f"{kind}('',({','.join(f'{value:.9f}' for value in values)}))")

    def frame(self, at: Point, up: str = "", across: str = "") -> str:
        return self.add(f"AXIS2_PLACEMENT_3D('',{self.triple('CARTESIAN_POINT', at)},{up or self.up},{across or self.across})")

    def vertex(self, at: Point) -> str:
        return self.add(f"VERTEX_POINT('',{self.triple('CARTESIAN_POINT', at)})")

    def line(self, start: Point, end: Point, vertices: tuple[str, str]) -> str:
        length = math.dist(start, end)
        along = self.triple("DIRECTION", ((end[0] - start[0]) / length, (end[1] - start[1]) / length, (end[2] - start[2]) / length))
        vector = self.add(f"VECTOR('',{along},1.)")
        curve = self.add(f"LINE('',{self.triple('CARTESIAN_POINT', start)},{vector})")
        return self.add(f"EDGE_CURVE('',{vertices[0]},{vertices[1]},{curve},.T.)")

    def bound(self, edges: list[tuple[str, bool]], kind: str = "FACE_BOUND") -> str:
        uses = ",".join(self.add(f"ORIENTED_EDGE('',*,*,{edge},.{'T' if forward else 'F'}.)") for edge, forward in edges)
        loop = self.add(f"EDGE_LOOP('',({uses}))")
        return self.add(f"{kind}('',{loop},.T.)")

    def face(self, surface: str, outline: list[tuple[str, bool]], forward: bool, inner: list[str]) -> str:
        bounds = ",".join([self.bound(outline, "FACE_OUTER_BOUND"), *inner])
        return self.add(f"ADVANCED_FACE('',({bounds}),{self.add(surface)},.{'T' if forward else 'F'}.)")

    def round_wall(self, hole: Hole, height: float, outward: bool) -> tuple[str, str, str]:
        """The face, and its lower and upper edge."""
        x, y, radius = hole
        ends = (self.vertex((x + radius, y, 0)), self.vertex((x + radius, y, height)))
        circles = [self.add(f"CIRCLE('',{self.frame((x, y, z))},{radius:.6f})") for z in (0, height)]
        low, high = (self.add(f"EDGE_CURVE('',{end},{end},{circle},.T.)") for end, circle in zip(ends, circles))
        seam = self.line((x + radius, y, 0), (x + radius, y, height), ends)
        outline = [(low, outward), (seam, True), (high, not outward), (seam, False)]
        return self.face(f"CYLINDRICAL_SURFACE('',{self.frame((x, y, 0))},{radius:.6f})", outline, outward, []), low, high

    def solid(self, walls: list[str], rims: tuple[list[str], list[str]], height: float, holes: list[Hole]) -> str:
        bores = [self.round_wall(hole, height, False) for hole in holes]
        bottom = self.face(f"PLANE('',{self.origin})", [(edge, False) for edge in reversed(rims[0])], False,
                           [self.bound([(low, True)]) for _, low, _ in bores])
        top = self.face(f"PLANE('',{self.frame((0, 0, height))})", [(edge, True) for edge in rims[1]], True,
                        [self.bound([(high, False)]) for _, _, high in bores])
        shell = self.add(f"CLOSED_SHELL('',({','.join([bottom, top, *walls, *(face for face, _, _ in bores)])}))")
        return self.add(f"MANIFOLD_SOLID_BREP('',{shell})")

    def plate(self, size: Point, holes: list[Hole]) -> str:
        width, depth, height = size
        corners = [[(x, y, z) for x, y in ((0.0, 0.0), (width, 0.0), (width, depth), (0.0, depth))] for z in (0.0, height)]
        vertices = [[self.vertex(corner) for corner in level] for level in corners]
        low, high = ([self.line(at[i], at[(i + 1) % 4], (ends[i], ends[(i + 1) % 4])) for i in range(4)] for at, ends in zip(corners, vertices))
        posts = [self.line(corners[0][i], corners[1][i], (vertices[0][i], vertices[1][i])) for i in range(4)]
        walls = [self.face(f"PLANE('',{self.frame(corners[0][i], self.triple('DIRECTION', normal), self.up)})",
                           [(low[i], True), (posts[(i + 1) % 4], True), (high[i], False), (posts[i], False)], True, [])
                 for i, normal in enumerate([(0, -1, 0), (1, 0, 0), (0, 1, 0), (-1, 0, 0)])]
        return self.solid(walls, (low, high), height, holes)

    def pin(self, radius: float, height: float) -> str:
        wall, low, high = self.round_wall((0, 0, radius), height, True)
        return self.solid([wall], ([low], [high]), height, [])

    def product(self, name: str, items: list[str], kind: str = "ADVANCED_BREP_SHAPE_REPRESENTATION") -> tuple[str, str]:
        """Its definition and its shape."""
        product = self.add(f"PRODUCT('{name}','{name}','',({self.product_context}))")
        formation = self.add(f"PRODUCT_DEFINITION_FORMATION('','',{product})")
        definition = self.add(f"PRODUCT_DEFINITION('','',{formation},{self.definition_context})")
        shape = self.add(f"{kind}('',({','.join([self.origin, *items])}),{self.context})")
        self.add(f"SHAPE_DEFINITION_REPRESENTATION({self.shape_of(definition)},{shape})")
        return definition, shape

    def shape_of(self, definition: str) -> str:
        return self.add(f"PRODUCT_DEFINITION_SHAPE('','',{definition})")

    def assembly(self, placed: list[tuple[tuple[str, str], Point]]) -> None:
        frames = [self.frame(at) for _, at in placed]
        whole, whole_shape = self.product("assembly", frames, "SHAPE_REPRESENTATION")
        for ((definition, shape), _), frame in zip(placed, frames):
            use = self.add(f"NEXT_ASSEMBLY_USAGE_OCCURRENCE('','','',{whole},{definition},$)")
            move = self.add(f"ITEM_DEFINED_TRANSFORMATION('','',{self.origin},{frame})")
            link = self.add(f"(REPRESENTATION_RELATIONSHIP('','',{shape},{whole_shape})"
                            f"REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION({move})SHAPE_REPRESENTATION_RELATIONSHIP())")
            self.add(f"CONTEXT_DEPENDENT_SHAPE_REPRESENTATION({link},{self.shape_of(use)})")

    def text(self) -> str:
        head = ["ISO-10303-21;", "HEADER;", "FILE_DESCRIPTION((''),'2;1');", "FILE_NAME('','',(''),(''),'','','');",
                "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));", "ENDSEC;", "DATA;"]
        return "\n".join([*head, *self.lines, "ENDSEC;", "END-ISO-10303-21;", ""])


def bored_plate(size: Point, holes: list[Hole]) -> str:
    file = StepFile()
    file.product("plate", [file.plate(size, holes)])
    return file.text()


def perforated_plate(holes: int) -> str:
    side = math.ceil(math.sqrt(holes))
    return bored_plate((10 * side, 10 * side, 3), [(5 + 10 * (i % side), 5 + 10 * (i // side), 2.5) for i in range(holes)])


def loose_parts(count: int) -> str:
    """Plates with two holes, no two of one size."""
    file = StepFile()
    side = math.ceil(math.sqrt(count))
    file.assembly([(file.product(f"part {i}", [file.plate((20 + 8 * i / count, 20, 3 + i % 7), [(5, 10, 2), (15, 10, 3)])]),
                    (30 * (i % side), 24 * (i // side), 0)) for i in range(count)])
    return file.text()


def bolted_stacks(count: int) -> str:
    """Two plates on two pins, beside each other and touching, in 25 sizes. In one size a pin is too large."""
    file = StepFile()
    pins = [file.product(f"pin {radius}", [file.pin(radius, 14)]) for radius in (3, 3.1)]
    plates = [file.product(f"plate {i}", [file.plate((40, 20, 3 + i / 10), [(10, 10, 3), (30, 10, 3)])]) for i in range(25)]
    side = math.ceil(math.sqrt(count / 4))
    placed: list[tuple[tuple[str, str], Point]] = []
    for i in range(count // 4):
        x, y, size = 40 * (i % side), 20 * (i // side), i % 25
        placed += [(plates[size], (x, y, 0)), (plates[size], (x, y, 3 + size / 10)), (pins[0], (x + 10, y + 10, -1)), (pins[size == 0], (x + 30, y + 10, -1))]
    file.assembly(placed)
    return file.text()
