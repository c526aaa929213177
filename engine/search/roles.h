// Which variables matter, and as what. Nobody says, so it goes by how they have behaved and a
// little by their names.
#pragma once
#include "search/gauges.h"

// Sets each lively gauge's use and standing, and lists the places, chapters, assets and progress.
void roles_assign(Gauges *gauges);

// The share of the looks in which it changes, or its list does.
double gauge_unrest(const Gauge *gauge);
