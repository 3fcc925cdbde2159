# The targets that another project can name, as Assay::NAME, whether Assay is fetched or installed.

set(assay_programs assay assay-opt AssayPlugin)
set(assay_libraries AssayApi AssayDialect AssayFlags AssayFuzz AssayFuzzers AssayGenerate
  AssayHarness AssayHeaders AssayInterpreter AssayLoop AssayMain AssayPasses
  AssaySanitizerOptions AssaySupport AssayTargets AssayTriage AssayVerify)

foreach(target IN LISTS assay_programs assay_libraries)
  string(REGEX REPLACE "^Assay" "" name ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "EXECUTABLE")
    add_executable(Assay::${name} ALIAS ${target})
  else()
    add_library(Assay::${name} ALIAS ${target})
  endif()
endforeach()
