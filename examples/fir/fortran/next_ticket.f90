integer function next_ticket(n)
  integer :: n, i
  integer, save :: last = 100
  do i = 1, n
    last = last + 1
    if (last > 999) last = 100
  end do
  next_ticket = last
end function
