integer function largest(n, a)
  integer, intent(in) :: n, a(n)
  integer :: i
  largest = a(1)
  do i = 2, n
    if (a(i) > largest) largest = a(i)
  end do
end function
