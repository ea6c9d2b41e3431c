# The headers say what we need from an operating system beyond Qt. A port adds a folder like posix/.
if(NOT UNIX)
    message(FATAL_ERROR "platform/ has no code for ${CMAKE_SYSTEM_NAME} yet.")
endif()

partscope_library(platform posix/files.cpp posix/memory.cpp posix/user_session.cpp)

# Apart, so that the folders without Qt do not link it.
partscope_library(child_process posix/child_process.cpp)
target_link_libraries(partscope_child_process PRIVATE Qt6::Core)
