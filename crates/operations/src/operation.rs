//! The declaration of one operation.

use kinkou_api::InputError;
use serde::Serialize;

use crate::forms::json;
use crate::{Error, Forms, FrontEnd};

/// How long an operation may take. A server has separate places for each kind, so that long work never
/// keeps quick work waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// It may take seconds, as anything that solves a poker table does.
    Long,
    /// It mostly answers in a moment, but exact arithmetic can take many seconds on some inputs.
    Varying,
    /// Within its limits it answers in a moment.
    Quick,
}

type Run<Request, Answer> = fn(Request, &mut dyn FrontEnd) -> Result<Answer, Error>;

/// One thing that Kinkou can be asked to do, with the types of its request and of its result.
pub struct Operation<Request, Answer> {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) length: Length,
    pub(crate) is_stream: bool,
    pub(crate) check: fn(&Request) -> Result<Option<u64>, InputError>,
    limits: fn(&Request) -> Result<(), Error>,
    kilobytes: fn(&Request) -> Result<u64, InputError>,
    run: Run<Request, Answer>,
    /// The result as text for a person, in lines of about the given width.
    pub text: fn(&Answer, usize) -> String,
    more_forms: fn(&Answer, Forms) -> Forms,
}

impl<Request, Answer: Serialize> Operation<Request, Answer> {
    /// Declares an operation that has no limits, and whose text is its JSON.
    ///
    /// `run` does the work through the front end's `at_once` or `in_steps`, which settles how it shows
    /// progress and whether it can be cancelled.
    pub(crate) const fn new(
        name: &'static str,
        summary: &'static str,
        length: Length,
        run: Run<Request, Answer>,
    ) -> Self {
        Self {
            name,
            summary,
            length,
            is_stream: false,
            check: |_| Ok(None),
            limits: |_| Ok(()),
            kilobytes: |_| Ok(0),
            run,
            text: |answer, _| json(answer),
            more_forms: |_, forms| forms,
        }
    }

    /// Sets what a shared front end refuses before any work starts.
    pub(crate) const fn with_limits(self, limits: fn(&Request) -> Result<(), Error>) -> Self {
        Self { limits, ..self }
    }

    /// Sets roughly how much memory a request takes with its result, for work that may need a gigabyte.
    pub(crate) const fn with_kilobytes(
        self,
        kilobytes: fn(&Request) -> Result<u64, InputError>,
    ) -> Self {
        Self { kilobytes, ..self }
    }

    /// Sets a way to check a request without answering it, as a cluster does before it shares work
    /// out. The check gives the number of items in the work, if that is known.
    pub(crate) const fn with_check(
        self,
        check: fn(&Request) -> Result<Option<u64>, InputError>,
    ) -> Self {
        Self { check, ..self }
    }

    /// Sets how the result is shown as text.
    pub(crate) const fn with_text(self, text: fn(&Answer, usize) -> String) -> Self {
        Self { text, ..self }
    }

    /// Adds forms beside the JSON and the text, such as a picture.
    pub(crate) const fn with_forms(self, more_forms: fn(&Answer, Forms) -> Forms) -> Self {
        Self { more_forms, ..self }
    }

    /// Says that `run` sends results through [`FrontEnd::send`] before it returns the last.
    pub(crate) const fn streaming(self) -> Self {
        Self { is_stream: true, ..self }
    }

    /// Answers a request, within the front end's memory, and within the limits if it is shared.
    pub fn answer(&self, request: Request, front_end: &mut dyn FrontEnd) -> Result<Answer, Error> {
        if let Some(most) = front_end.megabytes() {
            let needed = (self.kilobytes)(&request)? / 1000;
            if needed > most {
                return Err(Error::TooLarge { needed, most });
            }
        }
        if front_end.has_limits() {
            (self.limits)(&request)?;
        }
        (self.run)(request, front_end)
    }

    /// A result in all of its forms.
    pub fn forms(&self, answer: &Answer) -> Forms {
        (self.more_forms)(answer, Forms::new(answer, self.text))
    }
}
