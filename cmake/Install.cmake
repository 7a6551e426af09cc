include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/celdye")

# Each part has an export file of its own, so that a game loads only those whose libraries it has.
function(celdye_install_part part)
  install(TARGETS celdye_${part} EXPORT celdye-${part} INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT celdye-${part} NAMESPACE celdye:: DESTINATION "${package_dir}")

  get_target_property(folder celdye_${part} SOURCE_DIR)
  if(EXISTS "${folder}/include")
    install(DIRECTORY "${folder}/include/" TYPE INCLUDE)
  endif()
  if(BUILD_SHARED_LIBS AND NOT CMAKE_INSTALL_RPATH)
    file(RELATIVE_PATH to_libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set(origin "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
    set_target_properties(celdye_${part} PROPERTIES INSTALL_RPATH "${origin};${origin}/${to_libraries}")
  endif()
endfunction()

foreach(part runtime sfml importer command)
  if(TARGET celdye_${part})
    celdye_install_part(${part})
  endif()
endforeach()

set(sfml_target sfml-graphics)
set(sfml_component graphics)
set(sfml_version 2.5)
if(CELDYE_SFML)
  install(DIRECTORY shaders DESTINATION "${CMAKE_INSTALL_DATADIR}/celdye")
  get_target_property(sfml_links celdye_sfml INTERFACE_LINK_LIBRARIES)
  if("SFML::Graphics" IN_LIST sfml_links)
    set(sfml_target SFML::Graphics)
    set(sfml_component Graphics)
    set(sfml_version 3)
  endif()
endif()
if(CELDYE_IMPORTER)
  install(DIRECTORY layouts DESTINATION "${CMAKE_INSTALL_DATADIR}/celdye")
  get_target_property(importer_type celdye_importer TYPE)
endif()

configure_file(cmake/celdyeConfig.cmake.in package/celdyeConfig.cmake @ONLY)
write_basic_package_version_file(package/celdyeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(
  FILES
    "${PROJECT_BINARY_DIR}/package/celdyeConfig.cmake"
    "${PROJECT_BINARY_DIR}/package/celdyeConfigVersion.cmake"
    cmake/AddPack.cmake
    cmake/ImporterLibraries.cmake
  DESTINATION "${package_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/celdye")
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/celdye")
