include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/celdye")
set(doc_dir "${CMAKE_INSTALL_DATADIR}/doc/celdye")
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)

# Each part has an export file of its own, so that a game loads only those whose libraries it has.
function(celdye_install_part part)
  install(TARGETS celdye_${part} EXPORT celdye-${part} RUNTIME COMPONENT command INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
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

foreach(part runtime gl c sfml importer command)
  if(TARGET celdye_${part})
    celdye_install_part(${part})
  endif()
endforeach()

install(DIRECTORY shaders DESTINATION "${CMAKE_INSTALL_DATADIR}/celdye")

set(sfml_target sfml-graphics)
set(sfml_component graphics)
set(sfml_version 2.5)
if(CELDYE_SFML)
  get_target_property(sfml_links celdye_sfml INTERFACE_LINK_LIBRARIES)
  if("SFML::Graphics" IN_LIST sfml_links)
    set(sfml_target SFML::Graphics)
    set(sfml_component Graphics)
    set(sfml_version 3)
  endif()
endif()
if(CELDYE_IMPORTER)
  install(DIRECTORY layouts DESTINATION "${CMAKE_INSTALL_DATADIR}/celdye" COMPONENT command)
  install(DIRECTORY build/share/celdye/page DESTINATION "${CMAKE_INSTALL_DATADIR}/celdye" COMPONENT command OPTIONAL)
  set(completions "${PROJECT_SOURCE_DIR}/tools/cli/completions")
  set(data "${CMAKE_INSTALL_DATADIR}")
  install(FILES "${completions}/celdye.bash" RENAME celdye DESTINATION "${data}/bash-completion/completions" COMPONENT command)
  install(FILES "${completions}/celdye.zsh" RENAME _celdye DESTINATION "${data}/zsh/site-functions" COMPONENT command)
  install(FILES "${completions}/celdye.fish" DESTINATION "${data}/fish/vendor_completions.d" COMPONENT command)
  if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    install(CODE "execute_process(COMMAND [[$<TARGET_FILE:celdye_command>]] --man
                    OUTPUT_FILE [[${PROJECT_BINARY_DIR}/celdye.1]] COMMAND_ERROR_IS_FATAL ANY)" COMPONENT command)
    install(FILES "${PROJECT_BINARY_DIR}/celdye.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT command)
  endif()
  get_target_property(importer_type celdye_importer TYPE)
endif()

get_property(found_libraries GLOBAL PROPERTY CELDYE_FOUND_DEPENDENCIES)
get_property(fetched_libraries GLOBAL PROPERTY CELDYE_FETCHED_DEPENDENCIES)
foreach(name IN LISTS fetched_libraries)
  get_property(licenses GLOBAL PROPERTY CELDYE_LICENSES_OF_${name})
  install(FILES ${licenses} DESTINATION "${doc_dir}/licenses/${name}" COMPONENT command)
endforeach()

# A game that links a static importer links its libraries too. Those that were fetched are installed with it, and the
# package finds the others again.
if(importer_type STREQUAL STATIC_LIBRARY)
  set(not_linked catch2 cli11 imgui json sfml stb)
  list(REMOVE_ITEM found_libraries ${not_linked})
  list(REMOVE_ITEM fetched_libraries ${not_linked})
  foreach(name IN LISTS found_libraries fetched_libraries)
    install(TARGETS celdye_dep_${name} EXPORT celdye-importer)
  endforeach()
  if(zip IN_LIST fetched_libraries)
    install(TARGETS zip EXPORT celdye-importer)
  endif()
endif()

configure_file(cmake/celdyeConfig.cmake.in package/celdyeConfig.cmake @ONLY)
write_basic_package_version_file(package/celdyeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(
  FILES
    "${PROJECT_BINARY_DIR}/package/celdyeConfig.cmake"
    "${PROJECT_BINARY_DIR}/package/celdyeConfigVersion.cmake"
    cmake/AddPack.cmake
    cmake/ModuleScan.cmake
    cmake/FindDependency.cmake
  DESTINATION "${package_dir}")
install(FILES LICENSE DESTINATION "${doc_dir}" COMPONENT command)
install(DIRECTORY docs/ DESTINATION "${doc_dir}" COMPONENT command)
