module {
  func.func @dynamic_metadata(%arg0: memref<?x?xi8>, %arg1: index, %arg2: i8) {
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x?xi8> -> memref<i8>, index, index, index, index, index
    scf.parallel (%arg3) = (%arg1) to (%sizes#0) step (%arg1) {
      memref.store %arg2, %arg0[%arg3, %arg3] : memref<?x?xi8>
      scf.reduce 
    }
    return
  }
}
