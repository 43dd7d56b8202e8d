# The one library that other projects use, as Warpscope::spamm.
find_package(OpenMP REQUIRED COMPONENTS CXX)
add_library(warpscope_spamm STATIC cpu_product.cpp norm_map.cpp ../base/parallel.cpp tile_kernel.cpp)
add_library(Warpscope::spamm ALIAS warpscope_spamm)
set_target_properties(warpscope_spamm PROPERTIES EXPORT_NAME spamm)
target_link_libraries(warpscope_spamm PRIVATE $<BUILD_INTERFACE:warpscope_options> OpenMP::OpenMP_CXX)
target_compile_options(warpscope_spamm PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-O3;-ffp-contract=fast>")
if(WARPSCOPE_CUDA)
  file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/spamm/*.cu)
  target_sources(warpscope_spamm PRIVATE gpu_product.cpp ${kernels})
  set_source_files_properties(gpu_product.cpp ${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(warpscope_spamm PRIVATE CUDA::cudart_static)
endif()

configure_file(spamm.hpp include/warpscope/spamm.hpp COPYONLY)
target_include_directories(warpscope_spamm INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Warpscope)
configure_file(WarpscopeConfig.cmake.in WarpscopeConfig.cmake @ONLY)
write_basic_package_version_file(WarpscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS warpscope_spamm EXPORT WarpscopeTargets COMPONENT library)
install(FILES spamm.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/warpscope COMPONENT library)
install(EXPORT WarpscopeTargets NAMESPACE Warpscope:: DESTINATION ${package_folder} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/WarpscopeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/WarpscopeConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT library)
