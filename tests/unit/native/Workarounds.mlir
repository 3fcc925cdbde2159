// For each workaround, by name, a module that native code gets wrong without it.

// switch-without-cases
func.func @f(%x: i32) -> i32 {
  cf.switch %x : i32, [default: ^next(%x : i32)]
^next(%r: i32):
  return %r : i32
}

// -----

// index-switch-selector
func.func @f() -> index {
  %x = arith.constant 0x100000000 : index
  %zero = arith.constant 0 : index
  %r = scf.index_switch %x -> index
  case 0 {
    scf.yield %zero : index
  }
  default {
    scf.yield %x : index
  }
  return %r : index
}

// -----

// alloca-scope
func.func @f(%x: index) -> index {
  %r = memref.alloca_scope -> index {
    memref.alloca_scope.return %x : index
  }
  return %r : index
}

// -----

// dma
func.func @f(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %source = memref.alloca() : memref<2xi32>
  %target = memref.alloca() : memref<2xi32>
  %tag = memref.alloca() : memref<1xi32>
  memref.store %x, %source[%c0] : memref<2xi32>
  memref.dma_start %source[%c0], %target[%c1], %c1, %tag[%c0] : memref<2xi32>, memref<2xi32>, memref<1xi32>
  memref.dma_wait %tag[%c0], %c1 : memref<1xi32>
  %r = memref.load %target[%c1] : memref<2xi32>
  return %r : i32
}

// -----
// negative-stride
memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
func.func @f(%any: index) -> i32 {
  %c1 = arith.constant 1 : index
  %back = arith.constant -1 : index
  %m = memref.get_global @table : memref<2x2xi32>
  %v = memref.subview %m[0, %c1] [2, 2] [1, %back] : memref<2x2xi32> to memref<2x2xi32, strided<[2, ?], offset: ?>>
  %row = arith.andi %any, %c1 : index
  %r = memref.load %v[%row, %c1] : memref<2x2xi32, strided<[2, ?], offset: ?>>
  return %r : i32
}

// -----
// subview-dropped-dimensions
func.func @f(%m: memref<6x?xi8>) -> i8 {
  %zero = arith.constant 0 : index
  %one = memref.subview %m[2, 0] [1, 1] [1, 2] : memref<6x?xi8> to memref<1xi8, strided<[2], offset: ?>>
  %r = memref.load %one[%zero] : memref<1xi8, strided<[2], offset: ?>>
  return %r : i8
}

// -----

// tensor-bitcast
func.func @f(%t: tensor<2xi32>) -> tensor<2xf32> {
  %r = tensor.bitcast %t : tensor<2xi32> to tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// reshape-integer-shape
func.func @f(%t: tensor<1x2xi8>) -> tensor<?xi8> {
  %shape = arith.constant dense<2> : tensor<1xi32>
  %r = tensor.reshape %t(%shape) : (tensor<1x2xi8>, tensor<1xi32>) -> tensor<?xi8>
  return %r : tensor<?xi8>
}

// -----

// transfer-write-drops-tensor
func.func @f(%t: tensor<2x4xi32>, %v: vector<4xi32>) -> tensor<2x4xi32> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_write %v, %t[%zero, %zero] : vector<4xi32>, tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}

// -----

// gather-strided
func.func @f(%t: tensor<4xi8>, %v: vector<2xi8>, %mask: vector<2xi1>) -> vector<2xi8> {
  %zero = arith.constant 0 : index
  %at = arith.constant dense<[1, 0]> : vector<2xi32>
  %even = tensor.extract_slice %t[0] [2] [2] : tensor<4xi8> to tensor<2xi8>
  %r = vector.gather %even[%zero] [%at], %mask, %v : tensor<2xi8>, vector<2xi32>, vector<2xi1>, vector<2xi8> into vector<2xi8>
  return %r : vector<2xi8>
}

// -----

// pad-body-everywhere
func.func @f(%t: tensor<1xindex>, %x: index) -> tensor<2xindex> {
  %r = tensor.pad %t low[0] high[1] {
  ^body(%i: index):
    %quotient = arith.divui %x, %i : index
    tensor.yield %quotient : index
  } : tensor<1xindex> to tensor<2xindex>
  return %r : tensor<2xindex>
}

// -----

// poison-tensor
func.func @f(%x: i8) -> tensor<1xi8> {
  %zero = arith.constant 0 : index
  %poison = ub.poison : tensor<1xi8>
  %r = tensor.insert %x into %poison[%zero] : tensor<1xi8>
  return %r : tensor<1xi8>
}

// -----

// contract-kinds-and-masks
func.func @f(%a: vector<2x2xi8>, %b: vector<2xi8>) -> vector<2xi8> {
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxsi>} %a, %b, %b : vector<2x2xi8>, vector<2xi8> into vector<2xi8>
  return %r : vector<2xi8>
}

// -----

// masked-reduction-index
func.func @f(%v: vector<2xindex>, %x: index, %mask: vector<2xi1>) -> index {
  %r = vector.mask %mask { vector.reduction <add>, %v, %x : vector<2xindex> into index } : vector<2xi1> -> index
  return %r : index
}

// -----

// masked-maximumf-minimumf
func.func @f(%v: vector<2xf32>, %x: f32, %mask: vector<2xi1>) -> f32 {
  %r = vector.mask %mask { vector.reduction <maximumf>, %v, %x : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %r : f32
}

// -----

// poison-position
func.func @f(%v: vector<2x2xi8>, %on: i1) -> vector<2xi8> {
  %poison = vector.extract %v[-1] : vector<2xi8> from vector<2x2xi8>
  %row = vector.extract %v[0] : vector<2xi8> from vector<2x2xi8>
  %r = arith.select %on, %row, %poison : vector<2xi8>
  return %r : vector<2xi8>
}

// -----

// dynamic-outer-position
func.func @f(%v: vector<2x2xi8>, %i: index) -> i8 {
  %r = vector.extract %v[%i, 0] : i8 from vector<2x2xi8>
  return %r : i8
}

// -----

// extended-arithmetic-rank
func.func @f(%v: vector<2x2xi8>) -> vector<2x2xi8> {
  %low, %r = arith.mulsi_extended %v, %v : vector<2x2xi8>
  return %r : vector<2x2xi8>
}

// -----

// math-rank
func.func @f(%v: vector<2x2xi8>) -> vector<2x2xi8> {
  %r = math.ctlz %v : vector<2x2xi8>
  return %r : vector<2x2xi8>
}

// -----

// bitcast-odd-lanes
func.func @f(%x: i16) -> vector<9xi16> {
  %constant = arith.constant dense<[0, 1, -2, 0, -4, -5]> : vector<6xi24>
  %r = vector.bitcast %constant : vector<6xi24> to vector<9xi16>
  return %r : vector<9xi16>
}

// -----

// shuffle-poison-row
func.func @f(%v: vector<2x2xi8>) -> vector<2x2xi8> {
  %r = vector.shuffle %v, %v [1, -1] : vector<2x2xi8>, vector<2x2xi8>
  return %r : vector<2x2xi8>
}

// -----

// deinterleave-index
func.func @f(%v: vector<4xindex>) -> vector<2xindex> {
  %even, %r = vector.deinterleave %v : vector<4xindex> -> vector<2xindex>
  return %r : vector<2xindex>
}

// -----

// transfer-rank-zero
func.func @f(%m: memref<2xi8, strided<[2]>>, %x: i8) -> vector<i8> {
  %one = arith.constant 1 : index
  %r = vector.transfer_read %m[%one], %x : memref<2xi8, strided<[2]>>, vector<i8>
  return %r : vector<i8>
}

// -----

// transfer-permuted-mask
func.func @f(%m: memref<2x3x3xi8>, %x: i8, %mask: vector<2x4xi1>) -> vector<4x2xi8> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %m[%zero, %zero, %zero], %x, %mask {in_bounds = [false, false], permutation_map = affine_map<(i, j, k) -> (k, i)>} : memref<2x3x3xi8>, vector<4x2xi8>
  return %r : vector<4x2xi8>
}

// -----

// transfer-read-then-insert
func.func @f(%m: memref<2x4xi8>, %x: i8) -> vector<1x2xi8> {
  %zero = arith.constant 0 : index
  %read = vector.transfer_read %m[%zero, %zero], %x : memref<2x4xi8>, vector<1x2xi8>
  %r = vector.insert %x, %read [0, 0] : i8 into vector<1x2xi8>
  return %r : vector<1x2xi8>
}

// -----

// vector-access-rank
func.func @f(%m: memref<2x3xi8>) -> vector<2x2xi8> {
  %zero = arith.constant 0 : index
  %r = vector.load %m[%zero, %zero] : memref<2x3xi8>, vector<2x2xi8>
  return %r : vector<2x2xi8>
}

// -----

// vector-access-padding
func.func @f(%t: tensor<4xi7>, %pad: i7) -> vector<4xi7> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_read %t[%zero], %pad {in_bounds = [true]} : tensor<4xi7>, vector<4xi7>
  return %r : vector<4xi7>
}

// -----

// affine-ceildiv-minimum
func.func @f() -> index {
  %minimum = arith.constant -9223372036854775808 : index
  %two = arith.constant 2 : index
  %r = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0)>(%minimum)[%two]
  return %r : index
}

// -----

// index-ceildivs-minimum
func.func @f(%x: index) -> index {
  %minimum = index.constant -9223372036854775808
  %r = index.ceildivs %minimum, %x
  return %r : index
}

// -----

// index-floordivs-overflow
func.func @f(%x: index) -> index {
  %least = index.constant -9223372036854775807
  %r = index.floordivs %least, %x
  return %r : index
}

// -----

// one-odd-lane
func.func @f(%x: i24, %goes: i1) -> vector<1xi24> {
  %v = vector.broadcast %x : i24 to vector<1xi24>
  %bound = arith.constant dense<-7> : vector<1xi24>
  %r = arith.maxsi %v, %bound : vector<1xi24>
  cf.assert %goes, "so that the result outlives its block"
  return %r : vector<1xi24>
}

// -----

// floordivsi-wide
func.func @f(%x: i65, %y: i65) -> i65 {
  %r = arith.floordivsi %x, %y : i65
  return %r : i65
}

// -----

// addui-extended-index
func.func @f(%x: index, %y: index) -> i1 {
  %sum, %r = arith.addui_extended %x, %y : index, i1
  return %r : i1
}

// -----

// returned-odd-lanes
func.func @f() -> vector<24xi65> {
  %r = arith.constant dense<1> : vector<24xi65>
  return %r : vector<24xi65>
}

// -----

// truncf-rounding-mode
func.func @f(%x: f64) -> f32 {
  %r = arith.truncf %x toward_zero : f64 to f32
  return %r : f32
}

// -----

// float-to-odd-lanes
func.func @f(%x: f64) -> vector<2xf64> {
  %zeros = arith.constant dense<0.0> : vector<2xf64>
  %v = vector.insert %x, %zeros [1] : f64 into vector<2xf64>
  %bits = arith.fptoui %v : vector<2xf64> to vector<2xi1>
  %r = arith.sitofp %bits : vector<2xi1> to vector<2xf64>
  return %r : vector<2xf64>
}

// -----

// vector-fma-unfused
func.func @f() -> vector<1xf64> {
  %x = arith.constant dense<1.5000000000000002> : vector<1xf64>
  %ten = arith.constant dense<10.0> : vector<1xf64>
  %r = vector.fma %x, %ten, %ten : vector<1xf64>
  return %r : vector<1xf64>
}

// -----

// fma-bf16
func.func @f(%tiny: bf16) -> bf16 {
  %x = arith.constant 2.74e+18 : bf16
  %r = math.fma %x, %x, %tiny : bf16
  return %r : bf16
}

// -----

// isinf-isnormal
func.func @f(%x: f32) -> i1 {
  %r = math.isnormal %x : f32
  return %r : i1
}

// -----

// expm1-cancellation
func.func @f(%x: f32) -> f32 {
  %r = math.expm1 %x : f32
  return %r : f32
}

// -----

// clampf-bounds
func.func @f(%x: f32) -> f32 {
  %low = arith.constant -1.0 : f32
  %high = arith.constant 2.0 : f32
  %r = math.clampf %x to [%low, %high] : f32
  return %r : f32
}

// -----

// fpowi-rounding
func.func @f(%x: bf16, %n: i32) -> bf16 {
  %r = math.fpowi %x, %n : bf16, i32
  return %r : bf16
}
