partscope_library(camera)
# Of geometry/ it uses only the header-only box, ray and axis.
target_link_libraries(partscope_camera PUBLIC glm::glm)
