# assay_add_fuzzer(NAME KIND SUBJECT [SOURCES FILE...] [LINKS LIBRARY...])
# Adds a libFuzzer target. docs/oss-fuzz.md describes the kinds:
#   PASSES pipeline, RANDOM_ORDER passes, SYNTAX dialects, PROVER dialects
function(assay_add_fuzzer name keyword subject)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "SOURCES;LINKS")
  set(kind_PASSES Pipeline)
  set(kind_RANDOM_ORDER RandomOrder)
  set(kind_SYNTAX Syntax)
  set(kind_PROVER Prover)
  set(kind ${kind_${keyword}})
  if(NOT kind)
    message(FATAL_ERROR "${name}: expected PASSES, RANDOM_ORDER, SYNTAX or PROVER, not '${keyword}'")
  endif()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Fuzzer.cpp.in ${name}.cpp @ONLY)
  assay_add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp ${arg_SOURCES}
    LINKS AssayFuzzers ${arg_LINKS})
  # Plugins take Assay's own symbols from the program that loads them.
  set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
endfunction()
