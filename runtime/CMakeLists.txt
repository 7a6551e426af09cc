find_package(Threads REQUIRED)

celdye_add_library(runtime)
celdye_add_folders(celdye_runtime support color asset light look animation draw map character pack combine
  scene/flat scene/store scene/quads scene)
target_link_libraries(celdye_runtime PRIVATE Threads::Threads)
