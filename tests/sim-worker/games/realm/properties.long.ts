import { testProperties } from "./properties";

testProperties(12);
