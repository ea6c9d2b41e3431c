find_package(Vulkan REQUIRED)

add_library(card_layer MODULE card_layer.cpp)
target_link_libraries(card_layer PRIVATE partscope_settings Vulkan::Headers)
file(GENERATE OUTPUT card_layer.json CONTENT [[{"file_format_version": "1.1.0", "layer": {
    "name": "VK_LAYER_PARTSCOPE_card", "type": "GLOBAL", "library_path": "$<TARGET_FILE:card_layer>",
    "api_version": "1.3.0", "implementation_version": "1", "description": "Makes a software driver act like a card"}}
]])
