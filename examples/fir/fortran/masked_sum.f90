integer function masked_sum(n, a, mask)
  integer :: n, a(n), i
  logical :: mask(n)
  masked_sum = 0
  do i = 1, n
    if (.not. mask(i)) cycle
    masked_sum = masked_sum + a(i)
  end do
end function
