enable_language(C)
add_executable(sample_c main.c)
# The libraries are C++, so its linker is needed.
set_target_properties(sample_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
target_link_libraries(sample_c PRIVATE celdye::c)
celdye_add_pack(sample_c SOURCES ../hero/wardrobe.json)

add_test(NAME "the C sample hears of a hit" COMMAND sample_c "$<TARGET_PROPERTY:sample_c,CELDYE_PACKS>")
set_tests_properties("the C sample hears of a hit" PROPERTIES PASS_REGULAR_EXPRESSION "attack_right: hit.*attack_right: over")
