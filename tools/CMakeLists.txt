add_executable(make_sample EXCLUDE_FROM_ALL make_sample.cpp sample_pmi.cpp sample_scan.cpp)
find_library(booleans TKBO REQUIRED)
find_library(fillets TKFillet REQUIRED)
target_link_libraries(make_sample PRIVATE partscope_settings partscope_render partscope_opencascade ${booleans} ${fillets})
