# The headers that the manual shows. They are installed with all that they include, and no others.

file(GLOB assay_public_headers RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/assay/*.h ${PROJECT_SOURCE_DIR}/fuzz/generate/shaped/*.h)
list(APPEND assay_public_headers
  dialect/UtilDialect.h
  dialect/UtilOps.h
  dialect/vm/VMDialect.h
  fuzz/generate/Draft.h
  fuzz/generate/Generator.h
  fuzz/generate/Operands.h
  fuzz/generate/dialects/Flags.h
  interpreter/semantics/ModuleLowering.h
  interpreter/semantics/Shaped.h
  passes/Passes.h
  passes/fold/Fold.h
  passes/fold/Hook.h
  passes/globals/FoldGlobals.h
  passes/hoist/ConstExprs.h
  passes/hoist/Hoist.h
  passes/regions/Captures.h
  passes/regions/DeadCode.h
  passes/regions/Isolate.h
  passes/regions/Jumps.h
  passes/regions/MergeBlocks.h
  passes/regions/Outline.h
  passes/regions/RedundantArguments.h
  passes/regions/Simplify.h
  passes/regions/Twins.h
  passes/regions/UnreachableBlocks.h
  passes/sink/Sink.h
  tools/assay/AssayMain.h
  tools/fuzzers/Fuzzers.h
  verify/Check.h)

# assay_install_headers(HEADER...)
# The includes are followed at installation, when the generated headers exist.
function(assay_install_headers)
  install(CODE "
    set(pending ${ARGN})
    set(roots [[${PROJECT_SOURCE_DIR}]] [[${PROJECT_BINARY_DIR}]])
    set(include_folder [[${CMAKE_INSTALL_INCLUDEDIR}/assay]])"
    CODE [[
    cmake_path(ABSOLUTE_PATH include_folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    while(pending)
      list(POP_FRONT pending header)
      foreach(root IN LISTS roots)
        if(EXISTS ${root}/${header} AND NOT seen_${header})
          set(seen_${header} TRUE)
          cmake_path(GET header PARENT_PATH folder)
          file(INSTALL ${root}/${header} DESTINATION ${include_folder}/${folder})
          file(STRINGS ${root}/${header} includes REGEX "^#include \"")
          list(TRANSFORM includes REPLACE "^#include \"(.*)\".*" "\\1")
          list(APPEND pending ${includes})
        endif()
      endforeach()
    endwhile()]])
endfunction()
