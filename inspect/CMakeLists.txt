find_package(Eigen3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GLU REQUIRED IMPORTED_TARGET glu)
pkg_check_modules(QHULL REQUIRED IMPORTED_TARGET qhull_r)

partscope_library(inspect
    best_shape.cpp bores.cpp cap.cpp clearance.cpp closest.cpp curve.cpp curve_runs.cpp cut_curves.cpp cut_edges.cpp
    cut_faces.cpp edge_chains.cpp edges.cpp exact_cut.cpp exact_runs.cpp exact_surface.cpp face.cpp face_feature.cpp
    faceted_faces.cpp feature.cpp feature_finder.cpp fillet_row.cpp fit.cpp flaw_map.cpp flaws.cpp furthest.cpp
    health.cpp holes.cpp hull.cpp least_distance.cpp least_squares.cpp loops.cpp mass.cpp minimum_zone.cpp
    near_points.cpp nearest_pieces.cpp oriented_box.cpp painted_mesh.cpp pair_clearance.cpp part_faces.cpp
    part_feature.cpp placed_body.cpp plane_cut.cpp points_to_fit.cpp polygon.cpp primitive.cpp recognition.cpp
    scanned_face.cpp section.cpp self_intersections.cpp separation.cpp slope.cpp small_algebra.cpp surface.cpp
    thickness.cpp thickness_map.cpp true_surface.cpp wall_gauge.cpp world_triangles.cpp)
target_link_libraries(partscope_inspect PUBLIC partscope_geometry PRIVATE Eigen3::Eigen PkgConfig::GLU PkgConfig::QHULL)
