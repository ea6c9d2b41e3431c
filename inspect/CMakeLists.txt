find_package(Eigen3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GLU REQUIRED IMPORTED_TARGET glu)
pkg_check_modules(QHULL REQUIRED IMPORTED_TARGET qhull_r)

partscope_library(inspect flaw_map.cpp slope.cpp
    closest.cpp edges.cpp exact_cut.cpp exact_surface.cpp faces.cpp feature.cpp fit.cpp health.cpp holes.cpp
    minimum_zone.cpp placed_body.cpp plane_cut.cpp points_to_fit.cpp primitive.cpp scanned_face.cpp section.cpp
    self_intersections.cpp separation.cpp small_algebra.cpp surface.cpp thickness.cpp)
target_sources(partscope_inspect PRIVATE
    cap.cpp clearance.cpp flaws.cpp furthest.cpp hull.cpp loops.cpp mass.cpp oriented_box.cpp painted_mesh.cpp
    polygon.cpp thickness_map.cpp true_surface.cpp wall_gauge.cpp world_triangles.cpp)
# Finding features and measuring between them.
target_sources(partscope_inspect PRIVATE
    best_shape.cpp curve.cpp curve_runs.cpp cut_curves.cpp cut_edges.cpp cut_faces.cpp edge_chains.cpp exact_runs.cpp
    face_feature.cpp feature_finder.cpp least_distance.cpp near_points.cpp nearest_pieces.cpp part_faces.cpp
    part_feature.cpp recognition.cpp)
target_link_libraries(partscope_inspect PUBLIC partscope_geometry PRIVATE Eigen3::Eigen PkgConfig::GLU PkgConfig::QHULL)
