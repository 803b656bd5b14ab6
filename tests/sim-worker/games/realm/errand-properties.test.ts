import { testErrands } from "./errand-properties";

testErrands({ maps: 4, walks: "sample" });
