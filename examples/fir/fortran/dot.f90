real function dot(n, x, y)
  integer :: n, i
  real :: x(n), y(n)
  dot = 0.0
  do i = 1, n
    dot = dot + x(i) * y(i)
  end do
end function
