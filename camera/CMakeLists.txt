partscope_library(camera
    camera.cpp gestures.cpp ground.cpp handle_drag.cpp mouse_scheme.cpp navigator.cpp pick.cpp view_cube.cpp views.cpp)
# Of geometry/ it uses only the header-only box, ray and axis.
target_link_libraries(partscope_camera PUBLIC glm::glm)
