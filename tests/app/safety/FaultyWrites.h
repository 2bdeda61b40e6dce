#pragma once

namespace parlor {

enum class WriteFault {
    Failure,  ///< that one write fails
    FullDisk, ///< and so does every later one
    Kill,     ///< the program ends in the middle of it
};

/// Counts every change that the process makes to a file, in Qt and in SQLite too, and spoils the one with this number.
void planWriteFault(WriteFault fault, int number);
bool writeFaultHasCome();

} // namespace parlor
