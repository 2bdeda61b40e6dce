#pragma once

namespace parlor {

class Records;
class Settings;
struct PlayerName;

/// Version 1 of settings.ini also held the unfinished games. This moves them into the records, as `person`'s, and takes
/// them out of the file only once they are there, so it can be cut off anywhere and run again.
void migrateSettings(Settings& settings, Records& records, const PlayerName& person);

} // namespace parlor
