assay_add_library(AssayDialect NO_PCH FOLDERS .)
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
