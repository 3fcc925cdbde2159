# The settings that every target shares, and the functions that apply them.

add_library(AssayHeaders INTERFACE)
target_include_directories(AssayHeaders INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/assay>)
# Generated code is not ours to warn about, any more than MLIR's headers are.
target_include_directories(AssayHeaders SYSTEM INTERFACE
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}> ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
target_link_libraries(AssayHeaders INTERFACE MLIR LLVM)
target_compile_features(AssayHeaders INTERFACE cxx_std_20)

function(assay_apply_compile_options target)
  target_link_libraries(${target} PRIVATE AssayHeaders)
  # Executables would otherwise get -fPIE, and refuse the precompiled header.
  target_compile_options(${target} PRIVATE -fPIC -fno-exceptions -Wall -Wextra -Wreserved-identifier
    -fno-semantic-interposition -Xclang -fno-pch-timestamp
    $<$<BOOL:${ASSAY_WARNINGS_AS_ERRORS}>:-Werror>)
  set_target_properties(${target} PROPERTIES DEFINE_SYMBOL "")
endfunction()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
add_library(AssayPrecompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
assay_apply_compile_options(AssayPrecompiled)
target_precompile_headers(AssayPrecompiled PRIVATE ${CMAKE_CURRENT_LIST_DIR}/Precompiled.h)

# For scripts/lint. Without the bodies of MLIR's functions, clang-tidy takes 40% less time.
add_library(AssayOutlined OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/Precompiled.cpp)
assay_apply_compile_options(AssayOutlined)
target_compile_options(AssayOutlined PRIVATE "SHELL:-Xclang -skip-function-bodies")
target_precompile_headers(AssayOutlined PRIVATE ${CMAKE_CURRENT_LIST_DIR}/PrecompiledCore.h)

add_library(AssaySanitizerOptions OBJECT ${PROJECT_SOURCE_DIR}/tools/SanitizerOptions.cpp)

# Gives any target Assay's options and its precompiled header.
function(assay_configure_target target)
  assay_apply_compile_options(${target})
  target_precompile_headers(${target} REUSE_FROM AssayPrecompiled)
endfunction()

# assay_inline_less(TARGET...)
# For code that spends its time in other libraries. Inlining only small functions saves a fifth of
# its compile time. In the checker and the generator, it would cost a twentieth of their speed.
function(assay_inline_less)
  set_property(TARGET ${ARGN} APPEND PROPERTY COMPILE_OPTIONS "SHELL:-mllvm -inline-threshold=40")
endfunction()

# assay_add_folders(TARGET FOLDER...)
# Adds the sources of each folder as one translation unit. Most of a small file's compile time goes
# to the MLIR templates that its neighbours instantiate too. Names with internal linkage must
# therefore be unique within a folder.
function(assay_add_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ASSAY_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${folder})
    string(REGEX REPLACE "/$" "" group ${group})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# assay_add_library(NAME [SOURCE...] [NO_PCH] [FOLDERS FOLDER...] [LINKS LIBRARY...])
# A library with NO_PCH compiles while the precompiled header is made, when other cores are idle.
function(assay_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg NO_PCH "" "FOLDERS;LINKS")
  add_library(${name} STATIC ${arg_UNPARSED_ARGUMENTS})
  assay_add_folders(${name} ${arg_FOLDERS})
  if(arg_NO_PCH)
    assay_apply_compile_options(${name})
  else()
    assay_configure_target(${name})
  endif()
  target_link_libraries(${name} PUBLIC AssayHeaders ${arg_LINKS})
endfunction()

# assay_add_executable(NAME [SOURCE...] [FOLDERS FOLDER...] [LINKS LIBRARY...])
function(assay_add_executable name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
  add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
  assay_add_folders(${name} ${arg_FOLDERS})
  assay_configure_target(${name})
  target_link_libraries(${name} PRIVATE ${arg_LINKS} AssaySanitizerOptions)
endfunction()

# assay_tablegen(TARGET FILE.td OUTPUT ACTION [OUTPUT ACTION]...)
# Runs mlir-tblgen once per pair, and makes TARGET wait for the outputs.
function(assay_tablegen target definition)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${definition})
  list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE include_flags)
  while(ARGN)
    list(POP_FRONT ARGN output action)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${output})
    separate_arguments(action)
    add_custom_command(OUTPUT ${output}
      COMMAND ${LLVM_TOOLS_BINARY_DIR}/mlir-tblgen ${action} ${source} ${include_flags}
        -I${PROJECT_SOURCE_DIR} -o ${output} -d ${output}.d
      DEPENDS ${source} DEPFILE ${output}.d VERBATIM)
    target_sources(${target} PRIVATE ${output})
  endwhile()
endfunction()
