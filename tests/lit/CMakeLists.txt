configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit --succinct --verbose ${CMAKE_CURRENT_BINARY_DIR})
# The longest suite starts first.
set_tests_properties(lit PROPERTIES COST 100)
