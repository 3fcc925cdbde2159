// A switch with many cases and few targets loses the arguments that are dead or always the same.
// RUN: assay-opt %s --assay-simplify-regions | FileCheck %s --implicit-check-not=cf.br
// RUN: assay check %s --passes=assay-simplify-regions --require=proved

// CHECK: default: ^bb1,
// CHECK: 129: ^bb2{{$}}
func.func @f(%x: i32, %y: i32) -> i32 {
  cf.switch %x : i32, [
    default: ^even(%x, %y : i32, i32),
    0: ^even(%x, %y : i32, i32), 1: ^odd(%x, %y : i32, i32), 2: ^even(%x, %y : i32, i32),
    3: ^odd(%x, %y : i32, i32), 4: ^even(%x, %y : i32, i32), 5: ^odd(%x, %y : i32, i32),
    6: ^even(%x, %y : i32, i32), 7: ^odd(%x, %y : i32, i32), 8: ^even(%x, %y : i32, i32),
    9: ^odd(%x, %y : i32, i32), 10: ^even(%x, %y : i32, i32), 11: ^odd(%x, %y : i32, i32),
    12: ^even(%x, %y : i32, i32), 13: ^odd(%x, %y : i32, i32), 14: ^even(%x, %y : i32, i32),
    15: ^odd(%x, %y : i32, i32), 16: ^even(%x, %y : i32, i32), 17: ^odd(%x, %y : i32, i32),
    18: ^even(%x, %y : i32, i32), 19: ^odd(%x, %y : i32, i32), 20: ^even(%x, %y : i32, i32),
    21: ^odd(%x, %y : i32, i32), 22: ^even(%x, %y : i32, i32), 23: ^odd(%x, %y : i32, i32),
    24: ^even(%x, %y : i32, i32), 25: ^odd(%x, %y : i32, i32), 26: ^even(%x, %y : i32, i32),
    27: ^odd(%x, %y : i32, i32), 28: ^even(%x, %y : i32, i32), 29: ^odd(%x, %y : i32, i32),
    30: ^even(%x, %y : i32, i32), 31: ^odd(%x, %y : i32, i32), 32: ^even(%x, %y : i32, i32),
    33: ^odd(%x, %y : i32, i32), 34: ^even(%x, %y : i32, i32), 35: ^odd(%x, %y : i32, i32),
    36: ^even(%x, %y : i32, i32), 37: ^odd(%x, %y : i32, i32), 38: ^even(%x, %y : i32, i32),
    39: ^odd(%x, %y : i32, i32), 40: ^even(%x, %y : i32, i32), 41: ^odd(%x, %y : i32, i32),
    42: ^even(%x, %y : i32, i32), 43: ^odd(%x, %y : i32, i32), 44: ^even(%x, %y : i32, i32),
    45: ^odd(%x, %y : i32, i32), 46: ^even(%x, %y : i32, i32), 47: ^odd(%x, %y : i32, i32),
    48: ^even(%x, %y : i32, i32), 49: ^odd(%x, %y : i32, i32), 50: ^even(%x, %y : i32, i32),
    51: ^odd(%x, %y : i32, i32), 52: ^even(%x, %y : i32, i32), 53: ^odd(%x, %y : i32, i32),
    54: ^even(%x, %y : i32, i32), 55: ^odd(%x, %y : i32, i32), 56: ^even(%x, %y : i32, i32),
    57: ^odd(%x, %y : i32, i32), 58: ^even(%x, %y : i32, i32), 59: ^odd(%x, %y : i32, i32),
    60: ^even(%x, %y : i32, i32), 61: ^odd(%x, %y : i32, i32), 62: ^even(%x, %y : i32, i32),
    63: ^odd(%x, %y : i32, i32), 64: ^even(%x, %y : i32, i32), 65: ^odd(%x, %y : i32, i32),
    66: ^even(%x, %y : i32, i32), 67: ^odd(%x, %y : i32, i32), 68: ^even(%x, %y : i32, i32),
    69: ^odd(%x, %y : i32, i32), 70: ^even(%x, %y : i32, i32), 71: ^odd(%x, %y : i32, i32),
    72: ^even(%x, %y : i32, i32), 73: ^odd(%x, %y : i32, i32), 74: ^even(%x, %y : i32, i32),
    75: ^odd(%x, %y : i32, i32), 76: ^even(%x, %y : i32, i32), 77: ^odd(%x, %y : i32, i32),
    78: ^even(%x, %y : i32, i32), 79: ^odd(%x, %y : i32, i32), 80: ^even(%x, %y : i32, i32),
    81: ^odd(%x, %y : i32, i32), 82: ^even(%x, %y : i32, i32), 83: ^odd(%x, %y : i32, i32),
    84: ^even(%x, %y : i32, i32), 85: ^odd(%x, %y : i32, i32), 86: ^even(%x, %y : i32, i32),
    87: ^odd(%x, %y : i32, i32), 88: ^even(%x, %y : i32, i32), 89: ^odd(%x, %y : i32, i32),
    90: ^even(%x, %y : i32, i32), 91: ^odd(%x, %y : i32, i32), 92: ^even(%x, %y : i32, i32),
    93: ^odd(%x, %y : i32, i32), 94: ^even(%x, %y : i32, i32), 95: ^odd(%x, %y : i32, i32),
    96: ^even(%x, %y : i32, i32), 97: ^odd(%x, %y : i32, i32), 98: ^even(%x, %y : i32, i32),
    99: ^odd(%x, %y : i32, i32), 100: ^even(%x, %y : i32, i32), 101: ^odd(%x, %y : i32, i32),
    102: ^even(%x, %y : i32, i32), 103: ^odd(%x, %y : i32, i32), 104: ^even(%x, %y : i32, i32),
    105: ^odd(%x, %y : i32, i32), 106: ^even(%x, %y : i32, i32), 107: ^odd(%x, %y : i32, i32),
    108: ^even(%x, %y : i32, i32), 109: ^odd(%x, %y : i32, i32), 110: ^even(%x, %y : i32, i32),
    111: ^odd(%x, %y : i32, i32), 112: ^even(%x, %y : i32, i32), 113: ^odd(%x, %y : i32, i32),
    114: ^even(%x, %y : i32, i32), 115: ^odd(%x, %y : i32, i32), 116: ^even(%x, %y : i32, i32),
    117: ^odd(%x, %y : i32, i32), 118: ^even(%x, %y : i32, i32), 119: ^odd(%x, %y : i32, i32),
    120: ^even(%x, %y : i32, i32), 121: ^odd(%x, %y : i32, i32), 122: ^even(%x, %y : i32, i32),
    123: ^odd(%x, %y : i32, i32), 124: ^even(%x, %y : i32, i32), 125: ^odd(%x, %y : i32, i32),
    126: ^even(%x, %y : i32, i32), 127: ^odd(%x, %y : i32, i32), 128: ^even(%x, %y : i32, i32),
    129: ^odd(%x, %y : i32, i32)
  ]
^even(%a: i32, %unused: i32):
  return %a : i32
^odd(%b: i32, %c: i32):
  %sum = arith.addi %b, %c : i32
  return %sum : i32
}
