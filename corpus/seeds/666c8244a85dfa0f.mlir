#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 32, -2)>
#map2 = affine_map<(d0)[s0, s1] -> (s0, d0 - s1 - 1)>
#map3 = affine_map<(d0) -> (d0, 23)>
#map4 = affine_map<()[s0] -> ((s0 floordiv 4) * -4)>
#map5 = affine_map<(d0, d1) -> (d0 + d1)>
#set = affine_set<(d0)[s0] : (-(d0 ceildiv s0 + 4) + 9 >= 0)>
module {
  ml_program.global private mutable @g0(-4604352376925560339 : index) : index
  ml_program.global public mutable @g1(2 : i16) : i16
  ml_program.global private @g2(2 : index) : index
  ml_program.global public mutable @g3(0 : index) : index
  ml_program.global private mutable @g4(2 : i16) : i16
  func.func @f5(%arg0: i1) -> (index, index, index, i16, i16) attributes {no_inline} {
    %c0_i16 = arith.constant 0 : i16
    %0 = math.ctpop %c0_i16 : i16
    %idx-1 = index.constant -1
    %1 = affine.min #map(%idx-1)
    %2 = affine.max #map1(%1)
    %3 = affine.max #map2(%1)[%2, %1]
    %c-512_i16 = arith.constant -512 : i16
    %c7_i16 = arith.constant 7 : i16
    %4 = arith.maxui %c-512_i16, %c7_i16 : i16
    %c3_i16 = arith.constant 3 : i16
    %5 = arith.maxui %4, %c3_i16 : i16
    %idx1 = index.constant 1
    cf.br ^bb1(%idx1, %3 : index, index)
  ^bb1(%6: index, %7: index):  // 2 preds: ^bb0, ^bb1
    %idx16 = index.constant 16
    %idx7 = index.constant 7
    %8 = index.and %7, %idx7
    %idx1_0 = index.constant 1
    %9 = index.add %8, %idx1_0
    %10:3 = affine.if #set(%idx16)[%9] -> (index, i16, i16) {
      %22 = arith.minsi %7, %1 : index
      %c-64_i16 = arith.constant -64 : i16
      affine.yield %22, %c-64_i16, %0 : index, i16, i16
    } else {
      %22 = math.cttz %5 : i16
      %23 = math.cttz %4 : i16
      affine.yield %3, %23, %22 : index, i16, i16
    }
    %idx0 = index.constant 0
    %11 = index.cmp ugt(%6, %idx0)
    %idx1_1 = index.constant 1
    %12 = index.sub %6, %idx1_1
    cf.cond_br %11, ^bb1(%12, %10#0 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %idx15 = index.constant 15
    %13 = index.and %10#0, %idx15
    %14 = affine.min #map3(%13)
    %idx2 = index.constant 2
    %idx3 = index.constant 3
    %15:3 = affine.delinearize_index %14 into (4, %idx2, %idx3) : index, index, index
    %idx2_2 = index.constant 2
    %idx3_3 = index.constant 3
    %16 = affine.linearize_index disjoint [%15#0, %15#1, %15#2] by (%idx2_2, %idx3_3) : index
    %17 = affine.linearize_index [%6] by (4) : index
    %idx2_4 = index.constant 2
    %idx2_5 = index.constant 2
    %18:3 = affine.delinearize_index %17 into (%idx2_4, %idx2_5, 1) : index, index, index
    %g0 = ml_program.global_load @g0 : index
    %19 = affine.apply #map4()[%18#1]
    %20 = affine.apply #map5(%18#1, %19)
    %21 = index.xor %20, %16
    return %21, %g0, %18#0, %10#2, %10#1 : index, index, index, i16, i16
  }
}
