assay_add_library(AssayDialect NO_PCH FOLDERS . vm)
assay_tablegen(AssayDialect UtilBase.td
  UtilDialect.h.inc -gen-dialect-decls
  UtilDialect.cpp.inc -gen-dialect-defs
  UtilTypes.h.inc -gen-typedef-decls
  UtilTypes.cpp.inc -gen-typedef-defs
  UtilAttrs.h.inc -gen-attrdef-decls
  UtilAttrs.cpp.inc -gen-attrdef-defs)
assay_tablegen(AssayDialect UtilOps.td
  UtilOps.h.inc -gen-op-decls
  UtilOps.cpp.inc -gen-op-defs)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/vm)
assay_tablegen(AssayDialect vm/VMOps.td
  vm/VMDialect.h.inc -gen-dialect-decls
  vm/VMDialect.cpp.inc -gen-dialect-defs
  vm/VMOps.h.inc -gen-op-decls
  vm/VMOps.cpp.inc -gen-op-defs)
assay_inline_less(AssayDialect)
