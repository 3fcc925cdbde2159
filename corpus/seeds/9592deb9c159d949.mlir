#map = affine_map<(d0)[s0] -> (d0, s0 floordiv 2, d0 floordiv 2 - 4)>
#map1 = affine_map<()[s0] -> (s0 - 3, 4)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0)>
#set = affine_set<()[s0] : (s0 mod 16 - 11 == 0)>
#set1 = affine_set<()[s0] : (-s0 - 5 >= 0)>
#set2 = affine_set<()[s0] : (s0 mod 8 - 5 == 0)>
#set3 = affine_set<(d0) : (-d0 - 1 >= 0)>
module {
  util.global private mutable @g0 = dense<[[[0, -1], [-2, -3], [-4, -5], [-6, -7]], [[-8, -9], [-10, -11], [-12, -13], [-14, -15]], [[-16, -17], [-18, -19], [-20, -21], [-22, -23]]]> : tensor<3x4x2xindex>
  util.func private @f1() {
    %c-1 = arith.constant -1 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c63 = arith.constant 63 : index
    %c-1_0 = arith.constant -1 : index
    %0 = vector.from_elements %c-1, %c9223372036854775807, %c-9223372036854775807, %c63, %c-1_0 : vector<5xindex>
    %c8 = arith.constant 8 : index
    %1 = vector.multi_reduction <add>, %0, %c8 [0] : vector<5xindex> to index
    %splat = tensor.splat %1 : tensor<3x4x2xindex>
    util.global.store %splat, @g0 : tensor<3x4x2xindex>
    util.return
  }
  util.initializer {
    util.call @f1() : () -> ()
    util.return
  }
  func.func @f2(%arg0: i32, %arg1: index, %arg2: i32, %arg3: i32, %arg4: tensor<3x4x2xindex>, %arg5: tensor<5xindex>) -> (index, tensor<1x1x3x2xi32>, tensor<1x2x2x3xi32>, vector<5xindex>, tensor<3x4x2xindex>) {
    %cst = arith.constant dense<562949953421311> : tensor<3x4x2xindex>
    %c536870912 = arith.constant 536870912 : index
    %0 = vector.from_elements %arg1, %arg1, %arg1, %arg1, %c536870912 : vector<5xindex>
    %c5 = arith.constant 5 : index
    %1 = vector.create_mask %c5 : vector<5xi1>
    %2 = vector.mask %1 { vector.reduction <add>, %0, %arg1 : vector<5xindex> into index } : vector<5xi1> -> index
    %3 = arith.index_castui %0 : vector<5xindex> to vector<5xi32>
    %4 = arith.index_castui %3 : vector<5xi32> to vector<5xindex>
    %5:4 = affine.if #set()[%2] -> (index, vector<5xindex>, tensor<1x2x2x3xi32>, tensor<1x1x3x2xi32>) {
      %c31_0 = arith.constant 31 : index
      %9 = arith.andi %2, %c31_0 : index
      %c12_1 = arith.constant 12 : index
      %10 = arith.subi %9, %c12_1 : index
      %11:4 = affine.if #set1()[%10] -> (tensor<1x1x3x2xi32>, tensor<1x2x2x3xi32>, vector<5xindex>, index) {
        %cst_2 = arith.constant dense<32> : tensor<1x1x3x6xi32>
        %cst_3 = arith.constant dense<-2147483647> : tensor<1x1x3xi32>
        %from_elements = tensor.from_elements %arg3, %arg2, %arg0, %arg2, %arg3, %arg3 : tensor<1x1x3x2xi32>
        %12 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%cst_2, %cst_3 : tensor<1x1x3x6xi32>, tensor<1x1x3xi32>) outs(%from_elements : tensor<1x1x3x2xi32>) -> tensor<1x1x3x2xi32>
        %cst_4 = arith.constant dense<[[[[10, 63, 12], [13, 14, 15]], [[16, 17, -2147483647], [19, 20, 21]]]]> : tensor<1x2x2x3xi32>
        %c4 = arith.constant 4 : index
        affine.yield %12, %cst_4, %0, %c4 : tensor<1x1x3x2xi32>, tensor<1x2x2x3xi32>, vector<5xindex>, index
      } else {
        %c1 = arith.constant 1 : index
        %12 = index.shrs %10, %c1
        %13:3 = affine.if #set2()[%10] -> (index, vector<5xindex>, tensor<1x2x2x3xi32>) {
          %14 = vector.broadcast %12 : index to vector<5xindex>
          %15 = arith.subi %14, %4 : vector<5xindex>
          %16 = affine.max #map(%10)[%10]
          %cst_2 = arith.constant dense<[[[[1, 4, 7], [10, 13, 16]], [[19, 22, 25], [28, 31, 34]]]]> : tensor<1x2x2x3xi32>
          affine.yield %16, %15, %cst_2 : index, vector<5xindex>, tensor<1x2x2x3xi32>
        } else {
          %14 = vector.broadcast %arg1 : index to vector<5xindex>
          %cst_2 = arith.constant dense<[[[[0], [1], [2]], [[3], [4], [5]], [[6], [7], [8]], [[9], [10], [11]], [[12], [13], [14]]]]> : tensor<1x5x3x1xi32>
          %splat = tensor.splat %arg2 : tensor<3x1x1x3xi32>
          %splat_3 = tensor.splat %arg3 : tensor<1x2x2x3xi32>
          %15 = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%cst_2, %splat : tensor<1x5x3x1xi32>, tensor<3x1x1x3xi32>) outs(%splat_3 : tensor<1x2x2x3xi32>) -> tensor<1x2x2x3xi32>
          affine.yield %2, %4, %15 : index, vector<5xindex>, tensor<1x2x2x3xi32>
        }
        %c1_i32 = arith.constant 1 : i32
        %from_elements = tensor.from_elements %c1_i32, %arg2, %arg2, %arg3, %arg0, %arg2 : tensor<1x1x3x2xi32>
        affine.yield %from_elements, %13#2, %13#1, %13#0 : tensor<1x1x3x2xi32>, tensor<1x2x2x3xi32>, vector<5xindex>, index
      }
      affine.yield %11#3, %11#2, %11#1, %11#0 : index, vector<5xindex>, tensor<1x2x2x3xi32>, tensor<1x1x3x2xi32>
    } else {
      %c-1 = arith.constant -1 : index
      %9 = affine.if #set3(%c-1) -> index {
        affine.yield %2 : index
      } else {
        %c4 = arith.constant 4 : index
        %10 = arith.minui %arg1, %c4 : index
        %extracted = tensor.extract %arg5[%10] : tensor<5xindex>
        affine.yield %extracted : index
      }
      %cst_0 = arith.constant dense<1> : tensor<1x2x2x3xi32>
      %cst_1 = arith.constant dense<2> : tensor<1x1x3x2xi32>
      affine.yield %9, %0, %cst_0, %cst_1 : index, vector<5xindex>, tensor<1x2x2x3xi32>, tensor<1x1x3x2xi32>
    }
    %c31 = arith.constant 31 : index
    %6 = arith.andi %5#0, %c31 : index
    %c12 = arith.constant 12 : index
    %7 = arith.subi %6, %c12 : index
    %8 = affine.max #map1()[%7]
    return %8, %5#3, %5#2, %5#1, %cst : index, tensor<1x1x3x2xi32>, tensor<1x2x2x3xi32>, vector<5xindex>, tensor<3x4x2xindex>
  }
  func.func @f3(%arg0: i32, %arg1: index, %arg2: index, %arg3: tensor<3x4x2xi32>, %arg4: tensor<3x4x2xi32>) -> (vector<3x2xi32>, tensor<3x4x2xindex>, tensor<2x1x1xi32>, vector<2xi32>, vector<6x4x1xi32>, tensor<3x4x2xi32>, vector<3x4x2xi32>) {
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg2, %c3 : index
    %1:7 = scf.index_switch %0 -> vector<3x4x2xi32>, tensor<3x4x2xi32>, vector<6x4x1xi32>, vector<2xi32>, tensor<2x1x1xi32>, tensor<3x4x2xindex>, vector<3x2xi32> 
    case 0 {
      %2 = vector.from_elements %arg0, %arg0 : vector<2x1xi32>
      %cst = arith.constant dense<1> : vector<1xi32>
      %cst_0 = arith.constant dense<[10, 11]> : vector<2xi32>
      %3 = vector.insert %arg0, %cst_0 [1] : i32 into vector<2xi32>
      %cst_1 = arith.constant dense<0> : vector<2xi32>
      %4 = vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %2, %cst, %cst_1 : vector<2x1xi32>, vector<1xi32> into vector<2xi32>
      %5 = arith.addi %4, %3 : vector<2xi32>
      %cst_2 = arith.constant dense<[[[1, 3], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16]], [[2, 18], [19, 20], [21, 22], [23, 24]]]> : vector<3x4x2xi32>
      %cst_3 = arith.constant dense<[[[1], [2], [3], [4]], [[5], [6], [7], [8]], [[9], [1], [11], [-1]], [[13], [14], [15], [16]], [[17], [18], [19], [20]], [[21], [22], [23], [24]]]> : vector<6x4x1xi32>
      %cst_4 = arith.constant dense<[[[0]], [[-2]]]> : tensor<2x1x1xi32>
      %splat = tensor.splat %arg2 : tensor<3x4x2xindex>
      %cst_5 = arith.constant dense<-2147483647> : vector<3x2xi32>
      scf.yield %cst_2, %arg3, %cst_3, %5, %cst_4, %splat, %cst_5 : vector<3x4x2xi32>, tensor<3x4x2xi32>, vector<6x4x1xi32>, vector<2xi32>, tensor<2x1x1xi32>, tensor<3x4x2xindex>, vector<3x2xi32>
    }
    case 1 {
      %g0 = util.global.load @g0 : tensor<3x4x2xindex>
      %splat = tensor.splat %arg0 : tensor<2x7x1xi32>
      %cst = arith.constant dense<[10, 33, 12, 13]> : tensor<4xi32>
      %c3_0 = arith.constant 3 : index
      %2 = arith.minui %arg1, %c3_0 : index
      %inserted = tensor.insert %arg0 into %cst[%2] : tensor<4xi32>
      %cst_1 = arith.constant dense<8> : tensor<2x1x1xi32>
      %3 = linalg.pooling_nwc_max {dilations = dense<2> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%splat, %inserted : tensor<2x7x1xi32>, tensor<4xi32>) outs(%cst_1 : tensor<2x1x1xi32>) -> tensor<2x1x1xi32>
      %cst_2 = arith.constant dense<[[[-3, 0], [3, 6], [9, 12], [15, 18]], [[21, 24], [27, 30], [33, 36], [39, 42]], [[45, 48], [51, 54], [57, 60], [63, 66]]]> : vector<3x4x2xi32>
      %cst_3 = arith.constant dense<4> : vector<6x4x1xi32>
      %4 = vector.insert %arg0, %cst_3 [0, 1, 0] : i32 into vector<6x4x1xi32>
      %cst_4 = arith.constant dense<[1, 2]> : vector<2xi32>
      %cst_5 = arith.constant dense<325358185> : vector<3x2xi32>
      scf.yield %cst_2, %arg3, %4, %cst_4, %3, %g0, %cst_5 : vector<3x4x2xi32>, tensor<3x4x2xi32>, vector<6x4x1xi32>, vector<2xi32>, tensor<2x1x1xi32>, tensor<3x4x2xindex>, vector<3x2xi32>
    }
    case 10 {
      %2 = vector.broadcast %arg0 : i32 to vector<3x4x2xi32>
      %c8_i32 = arith.constant 8 : i32
      %c0_i32 = arith.constant 0 : i32
      %c2147483647_i32 = arith.constant 2147483647 : i32
      %3 = vector.from_elements %arg0, %arg0, %c8_i32, %c0_i32, %arg0, %c2147483647_i32 : vector<3x2xi32>
      %4 = vector.multi_reduction <maxui>, %2, %3 [1] : vector<3x4x2xi32> to vector<3x2xi32>
      %cst = arith.constant dense<[[[-3], [0], [3], [6]], [[9], [12], [15], [18]], [[21], [24], [27], [30]], [[268435456], [36], [39], [42]], [[62], [48], [51], [54]], [[57], [60], [63], [66]]]> : vector<6x4x1xi32>
      %5 = vector.insert %arg0, %cst [1, 1, 0] : i32 into vector<6x4x1xi32>
      %cst_0 = arith.constant dense<[0, -34]> : vector<2xi32>
      %6 = vector.insert %arg0, %cst_0 [0] : i32 into vector<2xi32>
      %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2x1x1xi32>
      %cst_1 = arith.constant dense<[[[-3, -2], [-1, 0], [1, 2], [3, 4]], [[5, 6], [-67108864, 8], [9, 10], [11, 12]], [[13, 14], [15, 16], [17, 18], [-8373207042728207615, 20]]]> : tensor<3x4x2xindex>
      scf.yield %2, %arg3, %5, %6, %from_elements, %cst_1, %4 : vector<3x4x2xi32>, tensor<3x4x2xi32>, vector<6x4x1xi32>, vector<2xi32>, tensor<2x1x1xi32>, tensor<3x4x2xindex>, vector<3x2xi32>
    }
    default {
      %c3_0 = arith.constant 3 : index
      %2 = arith.andi %arg1, %c3_0 : index
      %3:3 = scf.index_switch %2 -> vector<6x4x1xi32>, tensor<3x4x2xi32>, vector<3x4x2xi32> 
      case -144115188075855872 {
        %cst_3 = arith.constant dense<[[[0, 3], [6, 9], [12, 15], [18, 21]], [[24, 27], [30, 33], [36, 39], [42, 524288]], [[48, 51], [54, 57], [60, 63], [66, 69]]]> : vector<3x4x2xi32>
        %c0 = arith.constant 0 : index
        %c3_4 = arith.constant 3 : index
        %6 = arith.minui %arg2, %c3_4 : index
        %c1 = arith.constant 1 : index
        %7 = arith.minui %6, %c1 : index
        %cst_5 = arith.constant dense<[[[0, 3, 6]], [[9, 1, 15]], [[18, 21, 24]]]> : vector<3x1x3xi32>
        %8 = vector.insert %arg0, %cst_5 [0, 0, 1] : i32 into vector<3x1x3xi32>
        %9 = vector.transfer_write %8, %arg3[%c0, %6, %7] {in_bounds = [true, false, false]} : vector<3x1x3xi32>, tensor<3x4x2xi32>
        %cst_6 = arith.constant dense<[[[-3, -2, -1]], [[0, 1, 2]], [[3, 4, 5]]]> : vector<3x1x3xi32>
        %10 = vector.transfer_write %cst_6, %9[%c0, %6, %7] {in_bounds = [true, false, false]} : vector<3x1x3xi32>, tensor<3x4x2xi32>
        %11 = vector.broadcast %arg0 : i32 to vector<6x4x1xi32>
        scf.yield %11, %10, %cst_3 : vector<6x4x1xi32>, tensor<3x4x2xi32>, vector<3x4x2xi32>
      }
      case 1 {
        %cst_3 = arith.constant dense<1> : vector<6x4x1xi32>
        %6 = vector.insert %arg0, %cst_3 [3, 3, 0] : i32 into vector<6x4x1xi32>
        %cst_4 = arith.constant dense<[[[1, 0], [-1, -2], [-3, -4], [-5, -6]], [[-7, -8], [-9, -10], [-11, -12], [-13, -14]], [[-15, 134217728], [2, -18], [-19, -1], [-1, -22]]]> : vector<3x4x2xi32>
        %7 = vector.insert %arg0, %cst_4 [1, 0, 0] : i32 into vector<3x4x2xi32>
        scf.yield %6, %arg4, %7 : vector<6x4x1xi32>, tensor<3x4x2xi32>, vector<3x4x2xi32>
      }
      default {
        %cst_3 = arith.constant dense<32> : vector<6x4x1xi32>
        %6 = vector.insert %arg0, %cst_3 [0, 1, 0] : i32 into vector<6x4x1xi32>
        %cst_4 = arith.constant dense<[[[-3, -4], [-5, -6], [-7, -8], [-9, -10]], [[-11, -12], [-13, -14], [-15, -16], [-17, -18]], [[-19, -20], [-21, -22], [-23, -24], [-25, -26]]]> : vector<3x4x2xi32>
        %7 = vector.insert %arg0, %cst_4 [0, 0, 0] : i32 into vector<3x4x2xi32>
        scf.yield %6, %arg4, %7 : vector<6x4x1xi32>, tensor<3x4x2xi32>, vector<3x4x2xi32>
      }
      %cst = arith.constant dense<[1099190046, 11]> : vector<2xi32>
      %4 = vector.insert %arg0, %cst [0] : i32 into vector<2xi32>
      %cst_1 = arith.constant dense<32> : tensor<2x1x1xi32>
      %splat = tensor.splat %arg1 : tensor<3x4x2xindex>
      %cst_2 = arith.constant dense<[[-2047, -4], [-5, -6], [2147483647, -8]]> : vector<3x2xi32>
      %5 = vector.insert %arg0, %cst_2 [0, 0] : i32 into vector<3x2xi32>
      scf.yield %3#2, %3#1, %3#0, %4, %cst_1, %splat, %5 : vector<3x4x2xi32>, tensor<3x4x2xi32>, vector<6x4x1xi32>, vector<2xi32>, tensor<2x1x1xi32>, tensor<3x4x2xindex>, vector<3x2xi32>
    }
    return %1#6, %1#5, %1#4, %1#3, %1#2, %1#1, %1#0 : vector<3x2xi32>, tensor<3x4x2xindex>, tensor<2x1x1xi32>, vector<2xi32>, vector<6x4x1xi32>, tensor<3x4x2xi32>, vector<3x4x2xi32>
  }
}
