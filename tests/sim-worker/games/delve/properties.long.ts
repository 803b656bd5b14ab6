import { testProperties } from "./properties";

testProperties(100);
