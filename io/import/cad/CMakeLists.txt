find_package(OpenCASCADE REQUIRED)

set(toolkits TKernel TKMath TKG2d TKG3d TKGeomBase TKGeomAlgo TKBRep TKTopAlgo TKPrim TKShHealing TKMesh
    TKCDF TKLCAF TKXCAF TKXSBase)
if(TARGET TKDESTEP)
    list(APPEND toolkits TKDESTEP TKDEIGES)
else()
    list(APPEND toolkits TKSTEPBase TKSTEPAttr TKSTEP TKXDESTEP TKIGES TKXDEIGES)
endif()

# Links the files, because the imported targets also ask for the development packages of the viewer's dependencies.
add_library(partscope_opencascade INTERFACE)
target_include_directories(partscope_opencascade SYSTEM INTERFACE ${OpenCASCADE_INCLUDE_DIR})
foreach(toolkit IN LISTS toolkits)
    get_target_property(library ${toolkit} LOCATION)
    target_link_libraries(partscope_opencascade INTERFACE ${library})
endforeach()

partscope_executable(partscope-import-cad)
target_link_libraries(partscope-import-cad PRIVATE partscope_import_worker partscope_analysis partscope_opencascade)
