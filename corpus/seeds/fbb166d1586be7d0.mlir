#map = affine_map<(d0) -> ((d0 * 6) floordiv 4)>
#map1 = affine_map<(d0) -> (d0 * 8 - (d0 - 8))>
module {
  util.global public @g0 : index
  util.func private @f1() {
    %c3 = arith.constant 3 : index
    util.global.store %c3, @g0 : index
    util.return
  }
  util.initializer {
    util.call @f1() : () -> ()
    util.return
  }
  util.global public @g2 : index
  util.initializer {
    %c4 = arith.constant 4 : index
    %c7 = arith.constant 7 : index
    %0 = index.xor %c4, %c7
    util.global.store %0, @g2 : index
    util.return
  }
  util.global private mutable @g3 = -1 : index
  util.initializer {
    %cst = arith.constant 2.406400e+05 : bf16
    %0 = math.isinf %cst : bf16
    %1 = vector.constant_mask [4, 4, 1] : vector<4x4x1xi1>
    %2 = vector.extract %1[0] : vector<4x1xi1> from vector<4x4x1xi1>
    %cst_0 = arith.constant -2.560000e+02 : bf16
    %3 = vector.broadcast %cst_0 : bf16 to vector<4x4x1xbf16>
    %4 = math.roundeven %3 : vector<4x4x1xbf16>
    %c42 = arith.constant 42 : index
    %5:7 = scf.index_switch %c42 -> vector<4x4x1xbf16>, bf16, vector<4x4x1xbf16>, vector<4x4x1xbf16>, index, index, vector<4x4x1xindex> 
    case 0 {
      %c0 = arith.constant 0 : index
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %low, %high = arith.mului_extended %c0, %c9223372036854775807 : index
      %cst_1 = arith.constant -2.560000e+02 : bf16
      %cst_2 = arith.constant dense<[[[1], [2], [3], [4]], [[5], [6], [7], [8]], [[9], [4294967298], [11], [12]], [[13], [14], [15], [16]]]> : vector<4x4x1xindex>
      scf.yield %4, %cst_1, %4, %4, %high, %low, %cst_2 : vector<4x4x1xbf16>, bf16, vector<4x4x1xbf16>, vector<4x4x1xbf16>, index, index, vector<4x4x1xindex>
    }
    case 1 {
      %7 = arith.cmpf one, %3, %4 fastmath<nnan,ninf> : vector<4x4x1xbf16>
      %8 = arith.select %7, %3, %4 : vector<4x4x1xi1>, vector<4x4x1xbf16>
      %cst_1 = arith.constant 7.009390e+13 : bf16
      %c2 = arith.constant 2 : index
      %c-1 = arith.constant -1 : index
      %cst_2 = arith.constant dense<[[[-3], [0], [3], [1]], [[9], [12], [15], [18]], [[21], [24], [27], [30]], [[33], [36], [39], [42]]]> : vector<4x4x1xindex>
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %9 = vector.insert %c-9223372036854775808, %cst_2 [1, 1, 0] : index into vector<4x4x1xindex>
      scf.yield %8, %cst_1, %3, %3, %c2, %c-1, %9 : vector<4x4x1xbf16>, bf16, vector<4x4x1xbf16>, vector<4x4x1xbf16>, index, index, vector<4x4x1xindex>
    }
    case 2 {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %c-2 = arith.constant -2 : index
      %7 = index.mul %c9223372036854775807, %c-2
      %cst_1 = arith.constant 0.000000e+00 : bf16
      %cst_2 = arith.constant dense<7> : vector<4x4x1xindex>
      %8 = vector.insert %7, %cst_2 [1, 2, 0] : index into vector<4x4x1xindex>
      scf.yield %3, %cst_1, %3, %3, %7, %7, %8 : vector<4x4x1xbf16>, bf16, vector<4x4x1xbf16>, vector<4x4x1xbf16>, index, index, vector<4x4x1xindex>
    }
    default {
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %c3 = arith.constant 3 : index
      %7 = arith.andi %c-9223372036854775808, %c3 : index
      %8:5 = scf.index_switch %7 -> index, vector<4x4x1xbf16>, vector<4x4x1xbf16>, bf16, vector<4x4x1xbf16> 
      case -4075291963395595447 {
        %cst_1 = arith.constant dense<0x7F80> : vector<3xbf16>
        %cst_2 = arith.constant 0xFFDF : bf16
        %10 = vector.insert %cst_2, %cst_1 [1] : bf16 into vector<3xbf16>
        %cst_3 = arith.constant -0.000000e+00 : bf16
        %11 = vector.reduction <minnumf>, %10, %cst_3 : vector<3xbf16> into bf16
        %c0 = arith.constant 0 : index
        scf.yield %c0, %3, %4, %11, %4 : index, vector<4x4x1xbf16>, vector<4x4x1xbf16>, bf16, vector<4x4x1xbf16>
      }
      case 1 {
        %10 = arith.fptoui %3 : vector<4x4x1xbf16> to vector<4x4x1xi1>
        %11 = arith.sitofp %10 : vector<4x4x1xi1> to vector<4x4x1xbf16>
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        %cst_1 = arith.constant 0x7FF2 : bf16
        scf.yield %c9223372036854775807, %3, %3, %cst_1, %11 : index, vector<4x4x1xbf16>, vector<4x4x1xbf16>, bf16, vector<4x4x1xbf16>
      }
      default {
        %10 = math.roundeven %4 : vector<4x4x1xbf16>
        %11 = vector.interleave %4, %10 : vector<4x4x1xbf16> -> vector<4x4x2xbf16>
        %res1, %res2 = vector.deinterleave %11 : vector<4x4x2xbf16> -> vector<4x4x1xbf16>
        %c7 = arith.constant 7 : index
        %12 = affine.apply #map(%c7)
        %13 = affine.apply #map1(%12)
        %cst_1 = arith.constant 1.000000e+00 : bf16
        scf.yield %13, %res2, %res1, %cst_1, %res2 : index, vector<4x4x1xbf16>, vector<4x4x1xbf16>, bf16, vector<4x4x1xbf16>
      }
      %9 = vector.broadcast %8#0 : index to vector<4x4x1xindex>
      scf.yield %8#4, %8#3, %8#2, %8#1, %8#0, %8#0, %9 : vector<4x4x1xbf16>, bf16, vector<4x4x1xbf16>, vector<4x4x1xbf16>, index, index, vector<4x4x1xindex>
    }
    %6 = arith.addi %5#5, %5#4 : index
    util.global.store %6, @g3 : index
    util.return
  }
  util.global private mutable @g4 = 0x7F80 : bf16
  ml_program.global private @g5(-9.183550e-41 : bf16) : bf16
  util.func public @f6(%arg0: index, %arg1: bf16, %arg2: bf16, %arg3: bf16, %arg4: i1, %arg5: vector<4x4x1xbf16>, %arg6: vector<4x4x1xbf16>) -> (bf16, bf16, bf16, index) {
    %ptr_g3 = util.global.address @g3 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g3 : !util.ptr<index> -> index
    %g4 = util.global.load @g4 : bf16
    %g5 = ml_program.global_load_const @g5 : bf16
    %1 = arith.sitofp %arg4 : i1 to bf16
    util.return %1, %g5, %g4, %0 : bf16, bf16, bf16, index
  }
  func.func @f7(%arg0: index, %arg1: bf16, %arg2: bf16, %arg3: bf16, %arg4: vector<4x4x1xbf16>) -> (index, bf16) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ne, %arg0, %c0 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.ceildivsi %arg0, %arg0 : index
    %2 = arith.mulf %arg3, %arg1 : bf16
    cf.br ^bb3(%2, %1 : bf16, index)
  ^bb2:  // pred: ^bb0
    %cst = arith.constant 0xFFC0 : bf16
    cf.br ^bb3(%cst, %arg0 : bf16, index)
  ^bb3(%3: bf16, %4: index):  // 2 preds: ^bb1, ^bb2
    return %4, %3 : index, bf16
  }
}
