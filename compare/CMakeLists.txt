find_package(Eigen3 REQUIRED)

partscope_library(compare
    actual_samples.cpp best_fit.cpp box_tree.cpp bulk.cpp coverage.cpp datum_alignment.cpp deviation.cpp
    face_points.cpp facets.cpp local_deviation.cpp masked_places.cpp motion.cpp nominal.cpp pair_alignment.cpp
    placing.cpp pose_search.cpp refinement.cpp scan.cpp section_deviation.cpp statistics.cpp surface_grid.cpp
    surface_sample.cpp table.cpp trimmed_faces.cpp unit_mismatch.cpp worst_places.cpp)
target_link_libraries(partscope_compare PUBLIC partscope_inspect PRIVATE Eigen3::Eigen)
