#include "tools/assay/AssayMain.h"

int main(int argc, char **argv) { return assay::assayMain(argc, argv); }
