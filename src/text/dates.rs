//! Dates as readers see them.

use jiff::civil::Date;

use super::{Strings, say};

impl Strings {
    /// "Friday 1 January 2027".
    pub fn date(&self, date: Date) -> String {
        let weekday = say!(
            self,
            match date.weekday().to_monday_one_offset() {
                1 => "book.calendar.monday",
                2 => "book.calendar.tuesday",
                3 => "book.calendar.wednesday",
                4 => "book.calendar.thursday",
                5 => "book.calendar.friday",
                6 => "book.calendar.saturday",
                _ => "book.calendar.sunday",
            }
        );
        say!(
            self,
            "book.calendar.long",
            weekday,
            day = date.day(),
            month = self.month(date),
            year = date.year()
        )
    }

    /// "1 January".
    pub fn short_date(&self, date: Date) -> String {
        say!(self, "book.calendar.short", day = date.day(), month = self.month(date))
    }

    fn month(&self, date: Date) -> String {
        say!(
            self,
            match date.month() {
                1 => "book.calendar.january",
                2 => "book.calendar.february",
                3 => "book.calendar.march",
                4 => "book.calendar.april",
                5 => "book.calendar.may",
                6 => "book.calendar.june",
                7 => "book.calendar.july",
                8 => "book.calendar.august",
                9 => "book.calendar.september",
                10 => "book.calendar.october",
                11 => "book.calendar.november",
                _ => "book.calendar.december",
            }
        )
    }
}
