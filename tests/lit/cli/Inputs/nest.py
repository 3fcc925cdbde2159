"""Prints a function whose regions nest as deep as the argument says."""
import sys

depth = int(sys.argv[1]) - 1
print("func.func @f(%c: i1) {")
print("scf.if %c {\n" * depth + "}\n" * depth, end="")
print("return\n}")
