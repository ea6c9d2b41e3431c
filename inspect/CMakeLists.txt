find_package(Eigen3 REQUIRED)

partscope_library(inspect
    closest.cpp edges.cpp exact_cut.cpp exact_surface.cpp faces.cpp feature.cpp fit.cpp health.cpp holes.cpp
    minimum_zone.cpp placed_body.cpp plane_cut.cpp points_to_fit.cpp primitive.cpp scanned_face.cpp section.cpp
    self_intersections.cpp separation.cpp small_algebra.cpp surface.cpp thickness.cpp)
target_sources(partscope_inspect PRIVATE
    painted_mesh.cpp)
target_link_libraries(partscope_inspect PUBLIC partscope_geometry PRIVATE Eigen3::Eigen)
