import { testProperties } from "./properties";

testProperties(1);
