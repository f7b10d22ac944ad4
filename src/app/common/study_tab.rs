//! What the study board's second card is about.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StudyTab {
    #[default]
    Engine,
    Review,
    Comment,
}
