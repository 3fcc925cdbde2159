#map = affine_map<(d0)[s0] -> (-d0 + s0 + 2)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> ()>
#map4 = affine_map<(d0)[s0, s1] -> ((s0 + s1) mod 2, d0 mod 2)>
#map5 = affine_map<()[s0, s1] -> ((s0 * s1) * 18)>
#map6 = affine_map<(d0, d1)[s0] -> ((d0 + s0 + d1) floordiv 6)>
#map7 = affine_map<(d0)[s0] -> ((d0 ceildiv s0) ceildiv s0)>
#map8 = affine_map<()[s0] -> (((s0 + 7) ceildiv 6) mod 6)>
#set = affine_set<(d0)[s0] : ((d0 mod 12) * 8 - 44 >= 0, -(d0 mod 12 - s0 mod 8 + 1) - 2 >= 0)>
#set1 = affine_set<(d0) : (d0 * 3 - 57 >= 0)>
module {
  util.global private @g0 : index
  ml_program.global public mutable @g1(-1 : index) : index
  util.global private mutable @g2 : index
  ml_program.global private mutable @g3(4 : index) : index
  ml_program.global private mutable @g4(-5.340580e-04 : bf16) : bf16
  func.func @f5(%arg0: index, %arg1: bf16, %arg2: vector<4x4x1xindex>, %arg3: vector<4x4x1xindex>) -> (vector<16xindex>, bf16, index, index, bf16) {
    %g0 = util.global.load @g0 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<index> -> index
    %g3 = ml_program.global_load @g3 : index
    %g4 = ml_program.global_load @g4 : bf16
    %1:4 = affine.if #set(%g3)[%g0] -> (index, index, bf16, vector<16xindex>) {
      %cst = arith.constant dense<[10, 9, 8, 7, 6, 5, 4, 3, 268435456, 1, 0, -1, -2, -3, -4, -5]> : vector<16xindex>
      %2 = vector.insert %g3, %cst [14] : index into vector<16xindex>
      affine.yield %g3, %arg0, %arg1, %2 : index, index, bf16, vector<16xindex>
    } else {
      %2 = vector.shape_cast %arg2 : vector<4x4x1xindex> to vector<16xindex>
      %c3 = arith.constant 3 : index
      %3 = arith.minui %arg0, %c3 : index
      %c-8388607 = arith.constant -8388607 : index
      %4:5 = scf.while (%arg4 = %3, %arg5 = %2, %arg6 = %g0, %arg7 = %c-8388607) : (index, vector<16xindex>, index, index) -> (index, vector<16xindex>, bf16, index, index) {
        %cst = arith.constant dense<[0x7F80, 1.000000e+00, 2.000000e+00, -1.000000e+00]> : vector<4xbf16>
        %5 = vector.extract %cst[%arg4] : bf16 from vector<4xbf16>
        %c0 = arith.constant 0 : index
        %6 = arith.cmpi ne, %arg4, %c0 : index
        scf.condition(%6) %arg4, %arg5, %5, %arg6, %arg7 : index, vector<16xindex>, bf16, index, index
      } do {
      ^bb0(%arg4: index, %arg5: vector<16xindex>, %arg6: bf16, %arg7: index, %arg8: index):
        %c31 = arith.constant 31 : index
        %5 = arith.andi %arg0, %c31 : index
        %c12 = arith.constant 12 : index
        %6 = arith.subi %5, %c12 : index
        %7:3 = affine.if #set1(%6) -> (index, index, vector<16xindex>) {
          %9 = math.asin %arg6 : bf16
          %10 = math.asin %9 : bf16
          %11 = arith.subf %9, %10 : bf16
          %c0 = arith.constant 0 : index
          affine.yield %c0, %g3, %arg5 : index, index, vector<16xindex>
        } else {
          %9 = arith.maxui %2, %arg5 : vector<16xindex>
          %10 = index.sub %0, %arg0
          %c4294967295 = arith.constant 4294967295 : index
          %c4398046511104 = arith.constant 4398046511104 : index
          %11 = arith.ori %c4294967295, %c4398046511104 : index
          affine.yield %11, %10, %9 : index, index, vector<16xindex>
        }
        %c1 = arith.constant 1 : index
        %8 = arith.subi %arg4, %c1 : index
        scf.yield %8, %7#2, %7#1, %7#0 : index, vector<16xindex>, index, index
      }
      affine.yield %4#4, %4#3, %4#2, %4#1 : index, index, bf16, vector<16xindex>
    }
    return %1#3, %1#2, %1#1, %1#0, %g4 : vector<16xindex>, bf16, index, index, bf16
  }
  util.func public @f6(%arg0: index, %arg1: bf16, %arg2: index, %arg3: index, %arg4: i1, %arg5: vector<4x4x1xbf16>, %arg6: vector<index>) -> (bf16, index, index) {
    %c-1 = arith.constant -1 : index
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg3, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2 = affine.apply #map(%1)[%c-1]
    %3 = affine.apply #map1(%2)[%1]
    %cst = arith.constant dense<[1.000000e+01, 1.300000e+01, 1.600000e+01, 3.389530e+38]> : vector<4xbf16>
    %4 = vector.insert %arg1, %cst [2] : bf16 into vector<4xbf16>
    %cst_0 = arith.constant 3.389530e+38 : bf16
    %5 = vector.contract {indexing_maps = [#map2, #map2, #map3], iterator_types = ["reduction"], kind = #vector.kind<add>} %4, %4, %cst_0 : vector<4xbf16>, vector<4xbf16> into bf16
    %6 = affine.min #map4(%2)[%1, %3]
    %7 = math.isnormal %5 : bf16
    %c3 = arith.constant 3 : index
    %8 = arith.andi %6, %c3 : index
    %9:3 = scf.index_switch %8 -> index, index, bf16 
    case 0 {
      %c7 = arith.constant 7 : index
      %10 = arith.andi %3, %c7 : index
      %c1 = arith.constant 1 : index
      %11 = arith.addi %10, %c1 : index
      %12 = affine.apply #map5()[%6, %11]
      %c31_1 = arith.constant 31 : index
      %13 = arith.andi %arg0, %c31_1 : index
      %c12_2 = arith.constant 12 : index
      %14 = arith.subi %13, %c12_2 : index
      %15 = affine.apply #map6(%12, %3)[%14]
      scf.yield %15, %1, %arg1 : index, index, bf16
    }
    case 1 {
      util.global.store %3, @g2 : index
      scf.yield %2, %2, %5 : index, index, bf16
    }
    default {
      %10 = arith.subf %arg1, %5 : bf16
      %c7 = arith.constant 7 : index
      %11 = arith.andi %arg2, %c7 : index
      %c1 = arith.constant 1 : index
      %12 = arith.addi %11, %c1 : index
      %13 = affine.apply #map7(%6)[%12]
      %14 = affine.apply #map8()[%3]
      scf.yield %14, %13, %10 : index, index, bf16
    }
    util.return %9#2, %9#1, %9#0 : bf16, index, index
  }
}
