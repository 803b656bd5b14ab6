import { testErrands } from "./errand-properties";

testErrands({ maps: 150, walks: 5 });
