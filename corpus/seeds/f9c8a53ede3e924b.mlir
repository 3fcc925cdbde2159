module {
  func.func @f0(%arg0: i8, %arg1: i64, %arg2: i8, %arg3: i1, %arg4: index, %arg5: vector<6xi64>, %arg6: vector<6xi64>, %arg7: vector<4x3xi8>) -> (vector<4x3xi8>, i64) {
    %0 = vector.extract_strided_slice %arg7 {offsets = [0, 0], sizes = [4, 3], strides = [1, 1]} : vector<4x3xi8> to vector<4x3xi8>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<4x3xi8> to vector<1x3xi8>
    %idx0 = index.constant 0
    %2 = vector.extract %1[%idx0] : vector<3xi8> from vector<1x3xi8>
    %3 = math.ctpop %arg1 : i64
    %4 = vector.broadcast %2 : vector<3xi8> to vector<4x3xi8>
    %5 = vector.transpose %4, [0, 1] : vector<4x3xi8> to vector<4x3xi8>
    %idx3 = index.constant 3
    %6 = index.and %arg4, %idx3
    %7 = vector.insert %arg2, %5 [%6, 1] : i8 into vector<4x3xi8>
    return %7, %3 : vector<4x3xi8>, i64
  }
}
