#include "tests/plugins/halves/Halves.h"
#include "tools/assay/AssayMain.h"

int main(int argc, char **argv) {
  assay::Extensions extensions;
  halves::extendAssay(extensions);
  halves::registerPasses();
  return assay::assayMain(argc, argv, std::move(extensions));
}
