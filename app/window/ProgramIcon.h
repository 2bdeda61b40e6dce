#pragma once

#include <QIcon>

namespace parlor {

/// The picture in resources/icons, painted: reading a PNG would load every image plugin at each start.
QIcon programIcon();

} // namespace parlor
