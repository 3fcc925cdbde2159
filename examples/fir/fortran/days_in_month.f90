integer function days_in_month(month, year)
  integer :: month, year
  select case (month)
  case (4, 6, 9, 11)
    days_in_month = 30
  case (2)
    days_in_month = 28
    if (mod(year, 4) == 0 .and. (mod(year, 100) /= 0 .or. mod(year, 400) == 0)) days_in_month = 29
  case (:0, 13:)
    days_in_month = 0
  case default
    days_in_month = 31
  end select
end function
