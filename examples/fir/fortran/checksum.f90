integer function checksum(n, bytes)
  integer :: n, i
  integer(1) :: bytes(n)
  checksum = 17
  do i = 1, n
    checksum = ieor(ishft(checksum, 5), int(bytes(i)))
  end do
end function
