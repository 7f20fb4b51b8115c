mod lesson_file;
mod pictures;
mod reading;
mod saving;
