find_package(meshoptimizer REQUIRED)

partscope_library(geometry
    body.cpp cloud_normals.cpp clusters.cpp detail_levels.cpp extent.cpp feature_edges.cpp median_split.cpp placement.cpp ray_cast.cpp
    shells.cpp simplify.cpp sketch.cpp smoothing.cpp solidity.cpp spatial_index.cpp topology.cpp weld.cpp)
target_link_libraries(partscope_geometry PUBLIC partscope_platform glm::glm TBB::tbb PRIVATE meshoptimizer::meshoptimizer)
